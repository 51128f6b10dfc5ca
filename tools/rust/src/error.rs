//! A compile error on the user's own tokens.

use crate::tokens::{fill, ToTokens};
use proc_macro::{Span, TokenStream, TokenTree};

pub struct Error {
    first: Span,
    last: Span,
    message: String,
}

impl Error {
    /// Without tokens, the error is on the whole attribute.
    pub fn new(tokens: &[TokenTree], message: impl Into<String>) -> Self {
        let span = |token: Option<&TokenTree>| token.map_or_else(Span::call_site, TokenTree::span);
        Self { first: span(tokens.first()), last: span(tokens.last()), message: message.into() }
    }
}

impl ToTokens for Error {
    /// rustc underlines from the first token of a macro call to its last.
    fn tokens(&self) -> TokenStream {
        let mut call = fill("compile_error!", &[], self.first);
        call.extend(fill("{ $0 }", &[self.message.tokens()], self.last));
        call
    }
}
