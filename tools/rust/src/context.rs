//! Whether a function stands in a trait. A macro is given only the function, so we look at the file around it.

use crate::tokens::*;
use proc_macro::{Delimiter, Span, TokenTree};
use std::path::PathBuf;

const HERE: &str = "__enzyme_here";

/// Before Rust 1.88 a span does not tell its place, and these answer instead of its own methods.
#[allow(dead_code)]
trait Unplaced {
    fn local_file(&self) -> Option<PathBuf> {
        None
    }
    fn line(&self) -> usize {
        0
    }
    fn column(&self) -> usize {
        0
    }
}

impl Unplaced for Span {}

/// `keyword` is the span of the function's `fn`. In doubt the answer is no, and the link step warns if that was wrong.
pub fn is_in_trait(keyword: Span) -> bool {
    marked_source(keyword).and_then(|source| source.parse().ok()).is_some_and(|file| trait_holds_mark(&flatten(file)))
}

#[allow(unstable_name_collisions, clippy::incompatible_msrv)]
fn marked_source(keyword: Span) -> Option<String> {
    let source =
        std::fs::read_to_string(keyword.local_file().filter(|file| file.extension() == Some("rs".as_ref()))?).ok()?;
    let line: usize = source.split_inclusive('\n').take(keyword.line().checked_sub(1)?).map(str::len).sum();
    let (column, _) = source[line..].char_indices().nth(keyword.column().checked_sub(1)?)?;
    let (before, after) = source.split_at(line + column);
    (after.starts_with("fn") && before.contains("trait")).then(|| format!("{before} {HERE} {after}"))
}

fn trait_holds_mark(tokens: &[TokenTree]) -> bool {
    tokens.iter().enumerate().any(|(index, token)| {
        let inner = inside(token);
        if !inner.iter().any(|token| is_word(token, HERE)) {
            return trait_holds_mark(&inner);
        }
        let before = tokens[..index].iter().rev();
        let mut header = before.take_while(|token| !is_punct(token, ';') && !is_group(token, Delimiter::Brace));
        is_group(token, Delimiter::Brace) && header.any(|token| is_word(token, "trait"))
    })
}
