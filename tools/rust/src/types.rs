//! What the spelling of a type tells. What an alias or a type parameter stands for is known only at link time.

use crate::tokens::*;
use proc_macro::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};

const WITHOUT_FLOATS: [&str; 16] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "bool", "char", "String",
    "fn",
];
const CONTAINERS: [&str; 4] = ["Vec", "Box", "Option", "Result"];

/// A type written as a reference or a raw pointer.
pub struct Pointer<'a> {
    /// `&`, `&'a` or `*`.
    sigil: &'a [TokenTree],
    pub mutable: bool,
    target: &'a [TokenTree],
}

impl<'a> Pointer<'a> {
    pub fn parse(ty: &'a [TokenTree]) -> Option<Self> {
        let (sigil, rest) = ty.split_at(match ty {
            [first, tick, _, ..] if is_punct(first, '&') && is_punct(tick, '\'') => 3,
            [first, ..] if is_punct(first, '&') || is_punct(first, '*') => 1,
            _ => return None,
        });
        let mutable = is_word(rest.first()?, "mut");
        Some(Self { sigil, mutable, target: &rest[usize::from(mutable || is_word(&rest[0], "const"))..] })
    }

    pub fn made_mutable(&self) -> TokenStream {
        quote!("$0 mut $1", self.sigil.to_vec(), self.target.to_vec())
    }

    /// Whether it is a reference to a slice or to something `Sized`, as far as its spelling tells.
    pub fn is_plain_reference(&self) -> bool {
        is_punct(&self.sigil[0], '&') && !is_word(&self.target[0], "str") && !mentions(self.target, "dyn")
    }

    pub fn is_slice_reference(&self) -> bool {
        let unsized_array = |t| is_group(t, Delimiter::Bracket) && !inside(t).iter().any(|t| is_punct(t, ';'));
        is_punct(&self.sigil[0], '&') && matches!(self.target, [target] if unsized_array(target))
    }
}

pub fn is_float(ty: &[TokenTree]) -> bool {
    matches!(ty, [name] if is_word(name, "f32") || is_word(name, "f64"))
}

pub fn has_no_floats(ty: &[TokenTree]) -> bool {
    WITHOUT_FLOATS.iter().any(|name| is_word(&ty[0], name))
}

pub fn cannot_be_float(ty: &[TokenTree]) -> bool {
    match ty {
        [only] if is_group(only, Delimiter::Parenthesis) => {
            let tokens = inside(only);
            find_outside_angles(&tokens, |_, token| is_punct(token, ',')).is_some() || cannot_be_float(&tokens)
        }
        [first, ..] => {
            is_group(first, Delimiter::Bracket)
                || Pointer::parse(ty).is_some()
                || has_no_floats(ty)
                || CONTAINERS.iter().any(|name| is_word(first, name))
        }
        [] => true,
    }
}

/// `ty` with a new parameter in `generics` for each `impl Trait`, so that a shadow can have the very same type.
pub fn name_impl_traits(mut ty: &[TokenTree], generics: &mut Vec<TokenStream>) -> Vec<TokenTree> {
    let mut named = Vec::new();
    while let Some((first, rest)) = ty.split_first() {
        ty = rest;
        named.push(match first {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), name_impl_traits(&inside(first), generics).tokens()).into()
            }
            _ if is_word(first, "impl") => {
                let end = find_outside_angles(rest, |_, t| [',', ';', '>'].iter().any(|&c| is_punct(t, c)));
                let (bounds, after) = rest.split_at(end.unwrap_or(rest.len()));
                let name = Ident::new(&format!("Impl{}", generics.len()), Span::mixed_site());
                generics.push(quote!("$0: $1", name, bounds.to_vec()));
                ty = after;
                name.into()
            }
            _ => first.clone(),
        });
    }
    named
}
