//! The function that an attribute stands on. rustc has parsed it already, so its syntax is valid.

use crate::error::Error;
use crate::tokens::*;
use proc_macro::{Delimiter, Ident, Span, TokenStream, TokenTree};

const BEFORE_FN: [&str; 7] = ["pub", "default", "const", "async", "safe", "unsafe", "extern"];

pub struct Parameter {
    pub pattern: Vec<TokenTree>,
    pub ty: Vec<TokenTree>,
    /// The parameter as written, if it is `self`.
    pub receiver: Option<Vec<TokenTree>>,
}

pub struct Function {
    /// What stands between the brackets of each attribute.
    pub attributes: Vec<Vec<TokenTree>>,
    pub visibility: Vec<TokenTree>,
    pub qualifiers: Vec<TokenTree>,
    /// Of the word `fn`.
    pub keyword: Span,
    pub name: Ident,
    pub generics: Vec<Vec<TokenTree>>,
    pub parameters: Vec<Parameter>,
    /// None if it is absent or written `()`.
    pub result: Option<Vec<TokenTree>>,
    pub predicates: Vec<Vec<TokenTree>>,
    pub body: Option<TokenTree>,
}

impl Function {
    pub fn parse(item: TokenStream) -> Option<Self> {
        let all = flatten(item);
        let tokens = without_attributes(&all);
        let attributes = all[..all.len() - tokens.len()].chunks(2).map(|pair| inside(&pair[1])).collect();
        let (head, tokens) = tokens.split_at(tokens.iter().position(|token| !may_precede_fn(token))?);
        let [keyword, TokenTree::Ident(name), tokens @ .., last] = tokens else { return None };
        if !is_word(keyword, "fn") {
            return None;
        }
        let visible = head.iter().take_while(|t| is_word(t, "pub") || is_group(t, Delimiter::Parenthesis)).count();
        let (generics, tokens) = match tokens {
            [open, rest @ ..] if is_punct(open, '<') => {
                let close = find_outside_angles(rest, |_, token| is_punct(token, '>'))?;
                (&rest[..close], &rest[close + 1..])
            }
            _ => (&[][..], tokens),
        };
        let (parameters, tokens) = tokens.split_first()?;
        let (result, clause) = tokens.split_at(tokens.iter().position(|t| is_word(t, "where")).unwrap_or(tokens.len()));
        let is_unit =
            |ty: &[TokenTree]| matches!(ty, [t] if is_group(t, Delimiter::Parenthesis) && inside(t).is_empty());
        let owned =
            |tokens| split_at_commas(tokens).into_iter().map(|part| without_attributes(part).to_vec()).collect();
        Some(Self {
            attributes,
            visibility: head[..visible].to_vec(),
            qualifiers: head[visible..].to_vec(),
            keyword: keyword.span(),
            name: name.clone(),
            generics: owned(generics),
            parameters: split_at_commas(&inside(parameters)).into_iter().map(Parameter::parse).collect(),
            result: result.get(2..).filter(|ty| !is_unit(ty)).map(<[_]>::to_vec),
            predicates: owned(clause.get(1..).unwrap_or_default()),
            body: is_group(last, Delimiter::Brace).then(|| last.clone()),
        })
    }

    pub fn qualifier(&self, word: &str) -> Option<&TokenTree> {
        self.qualifiers.iter().find(|token| is_word(token, word))
    }

    /// The body, if a closure can hold it.
    pub fn wrappable_body(&self, attribute: &str) -> Result<&TokenTree, Error> {
        if let Some(token) = self.qualifier("async").or(self.qualifier("const")) {
            let message = format!("`{attribute}` can not be applied to a function that is `{token}`");
            return Err(Error::new(std::slice::from_ref(token), message));
        }
        self.body.as_ref().ok_or_else(|| Error::new(&[], format!("`{attribute}` needs a function with a body")))
    }

    /// Whether an attribute that is still to be expanded will change the body.
    pub fn will_be_wrapped(&self) -> bool {
        self.attributes.iter().any(|tokens| mentions(tokens, "custom_rule") || mentions(tokens, "inactive"))
    }

    /// Whether the signature shows that the function is in an `impl` or a trait. A macro cannot see around it.
    pub fn is_associated(&self) -> bool {
        let types = self.parameters.iter().map(|parameter| &parameter.ty).chain(&self.result);
        self.body.is_none()
            || self.parameters.iter().any(|parameter| parameter.receiver.is_some())
            || types.chain(&self.generics).chain(&self.predicates).any(|tokens| mentions(tokens, "Self"))
    }

    /// The type and const parameters, as a turbofish lists them.
    pub fn generic_arguments(&self) -> impl Iterator<Item = &TokenTree> {
        let named = self.generics.iter().filter(|generic| !is_punct(&generic[0], '\''));
        named.map(|generic| &generic[usize::from(is_word(&generic[0], "const"))])
    }
}

impl Parameter {
    fn parse(tokens: &[TokenTree]) -> Self {
        let tokens = without_attributes(tokens);
        let (pattern, ty) = match find_colon(tokens) {
            Some(colon) => (&tokens[..colon], tokens[colon + 1..].to_vec()),
            None => (tokens, receiver_type(tokens)),
        };
        let receiver = pattern.last().is_some_and(|token| is_word(token, "self")).then(|| tokens.to_vec());
        Self { pattern: pattern.to_vec(), ty, receiver }
    }

    /// The name, if the pattern is no more than one.
    pub fn name(&self) -> Option<&Ident> {
        match &self.pattern[..] {
            [.., TokenTree::Ident(name)] if self.receiver.is_some() => Some(name),
            [TokenTree::Ident(name)] if name.to_string() != "_" => Some(name),
            [binding, TokenTree::Ident(name)] if is_word(binding, "mut") => Some(name),
            _ => None,
        }
    }
}

fn may_precede_fn(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Literal(_))
        || is_group(token, Delimiter::Parenthesis)
        || BEFORE_FN.iter().any(|word| is_word(token, word))
}

/// `&'a mut Self` for `&'a mut self`, and `Self` for `mut self`.
fn receiver_type(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let Some((receiver, prefix)) = tokens.split_last() else { return Vec::new() };
    let prefix = if is_punct(&tokens[0], '&') { prefix } else { &[] };
    prefix.iter().cloned().chain([Ident::new("Self", receiver.span()).into()]).collect()
}
