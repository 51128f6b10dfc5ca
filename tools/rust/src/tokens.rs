//! Reading and writing token streams.

use proc_macro::{Delimiter, Group, Ident, Literal, Spacing, Span, TokenStream, TokenTree};

/// The tokens of a template, with `$0`, `$1`, ... replaced. Its own local variables are invisible to user code.
macro_rules! quote {
    ($template:expr $(, $part:expr)* $(,)?) => {
        $crate::tokens::fill($template, &[$($crate::tokens::ToTokens::tokens(&$part)),*], proc_macro::Span::mixed_site())
    };
}
pub(crate) use quote;

pub trait ToTokens {
    fn tokens(&self) -> TokenStream;
}

impl ToTokens for TokenStream {
    fn tokens(&self) -> TokenStream {
        self.clone()
    }
}

impl ToTokens for TokenTree {
    fn tokens(&self) -> TokenStream {
        self.clone().into()
    }
}

impl ToTokens for Ident {
    fn tokens(&self) -> TokenStream {
        TokenTree::from(self.clone()).into()
    }
}

impl ToTokens for usize {
    fn tokens(&self) -> TokenStream {
        TokenTree::from(Literal::usize_unsuffixed(*self)).into()
    }
}

impl ToTokens for String {
    fn tokens(&self) -> TokenStream {
        TokenTree::from(Literal::string(self)).into()
    }
}

impl<T: ToTokens> ToTokens for Vec<T> {
    fn tokens(&self) -> TokenStream {
        self.iter().map(T::tokens).collect()
    }
}

impl<T: ToTokens> ToTokens for Option<T> {
    fn tokens(&self) -> TokenStream {
        self.iter().map(T::tokens).collect()
    }
}

impl<T: ToTokens> ToTokens for &T {
    fn tokens(&self) -> TokenStream {
        T::tokens(self)
    }
}

pub fn fill(template: &str, parts: &[TokenStream], span: Span) -> TokenStream {
    substitute(template.parse().expect("a template is valid Rust"), parts, span)
}

fn substitute(template: TokenStream, parts: &[TokenStream], span: Span) -> TokenStream {
    let mut filled = TokenStream::new();
    let mut tokens = template.into_iter();
    while let Some(mut token) = tokens.next() {
        if is_punct(&token, '$') {
            let index: Option<usize> = tokens.next().and_then(|number| number.to_string().parse().ok());
            filled.extend(parts[index.expect("a number follows `$`")].clone());
            continue;
        }
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), substitute(group.stream(), parts, span)).into();
        }
        token.set_span(span);
        filled.extend([token]);
    }
    filled
}

/// Each item followed by a comma.
pub fn list<T: ToTokens>(items: impl IntoIterator<Item = T>) -> TokenStream {
    items.into_iter().map(|item| quote!("$0,", item)).collect()
}

/// A variable that user code cannot name.
pub fn local(name: &str) -> Ident {
    Ident::new(name, Span::mixed_site())
}

pub fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident.to_string() == word)
}

pub fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}

/// The tokens inside a group; none for any other token.
pub fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => flatten(group.stream()),
        _ => Vec::new(),
    }
}

/// The tokens, without the invisible groups that `macro_rules!` puts around its fragments.
pub fn flatten(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().flat_map(|t| if is_group(&t, Delimiter::None) { inside(&t) } else { vec![t] }).collect()
}

/// Whether `test` holds for the tokens, or for those of any group among them at any depth.
pub fn at_any_depth(tokens: &[TokenTree], test: &dyn Fn(&[TokenTree]) -> bool) -> bool {
    test(tokens) || tokens.iter().any(|t| matches!(t, TokenTree::Group(_)) && at_any_depth(&inside(t), test))
}

pub fn mentions(tokens: &[TokenTree], word: &str) -> bool {
    at_any_depth(tokens, &|tokens| tokens.iter().any(|token| is_word(token, word)))
}

pub fn without_attributes(mut tokens: &[TokenTree]) -> &[TokenTree] {
    while tokens.len() > 2 && is_punct(&tokens[0], '#') {
        tokens = &tokens[2..];
    }
    tokens
}

/// The first token outside angle brackets for which `test` holds. An unmatched `>` is outside them.
pub fn find_outside_angles(tokens: &[TokenTree], test: impl Fn(usize, &TokenTree) -> bool) -> Option<usize> {
    let mut depth = 0usize;
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && is_punct(token, '>') && is_joint(&tokens[index - 1], '-') {
            continue;
        }
        if depth == 0 && test(index, token) {
            return Some(index);
        }
        depth = (depth + usize::from(is_punct(token, '<'))).saturating_sub(usize::from(is_punct(token, '>')));
    }
    None
}

/// The first `:` that is not half of a `::`.
pub fn find_colon(tokens: &[TokenTree]) -> Option<usize> {
    let starts_path = |i: usize| is_joint(&tokens[i], ':') && tokens.get(i + 1).is_some_and(|t| is_punct(t, ':'));
    find_outside_angles(tokens, |i, token| is_punct(token, ':') && !starts_path(i) && !(i > 0 && starts_path(i - 1)))
}

/// The parts between commas. A trailing comma starts none.
pub fn split_at_commas(mut tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    let mut parts = Vec::new();
    while let Some(comma) = find_outside_angles(tokens, |_, token| is_punct(token, ',')) {
        parts.push(&tokens[..comma]);
        tokens = &tokens[comma + 1..];
    }
    parts.extend((!tokens.is_empty()).then_some(tokens));
    parts
}

fn is_joint(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character && punct.spacing() == Spacing::Joint)
}
