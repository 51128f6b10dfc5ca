//! The arguments of an attribute.

use crate::error::Error;
use crate::tokens::{flatten, is_punct, is_word, split_at_commas, ToTokens};
use proc_macro::{Ident, TokenStream, TokenTree};

/// Each lane adds parameters, of which rustc allows 65,535 and is slow long before.
const WIDEST: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Forward,
    Reverse,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Const,
    Active,
    ActiveOnly,
    Duplicated,
    DuplicatedOnly,
    Dual,
    DualOnly,
    Dualv,
    DualvOnly,
}
use Activity::*;

impl Activity {
    const ALL: [Self; 9] = [Const, Active, ActiveOnly, Duplicated, DuplicatedOnly, Dual, DualOnly, Dualv, DualvOnly];

    pub fn suits(self, mode: Mode) -> bool {
        self == Const || matches!(self, Dual | DualOnly | Dualv | DualvOnly) == (mode == Mode::Forward)
    }

    pub fn is_only(self) -> bool {
        matches!(self, ActiveOnly | DuplicatedOnly | DualOnly | DualvOnly)
    }

    /// The activity without its `Only`.
    pub fn plain(self) -> Self {
        match self {
            ActiveOnly => Active,
            DuplicatedOnly => Duplicated,
            DualOnly => Dual,
            DualvOnly => Dualv,
            plain => plain,
        }
    }
}

/// One entry of the list of activities.
pub struct Entry {
    pub activity: Option<Activity>,
    pub tokens: Vec<TokenTree>,
}

pub struct Request {
    pub mode: Mode,
    pub name: Option<Ident>,
    pub width: usize,
    pub entries: Vec<Entry>,
    pub memory_budget: Option<Vec<TokenTree>>,
}

impl Request {
    /// As much as can be read; what cannot is added to `errors`.
    pub fn parse(mode: Mode, arguments: TokenStream, errors: &mut Vec<Error>) -> Option<Self> {
        let tokens = flatten(arguments);
        let (tokens, [memory_budget]) = options(&tokens, ["memory_budget"]).map_err(|error| errors.push(error)).ok()?;
        if let (Some(budget), Mode::Forward) = (memory_budget, mode) {
            errors.push(Error::new(budget, "`memory_budget` is for Reverse Mode: Forward Mode has no tape"));
        }
        let parts = split_at_commas(tokens);
        let Some((&name, mut rest)) = parts.split_first() else {
            errors.push(Error::new(&[], "autodiff requires at least a name and mode"));
            return None;
        };
        let name = parse_name(name).map_err(|error| errors.push(error)).ok();
        let mut width = 1;
        if let Some((&first, others)) = rest.split_first() {
            if let Some(number) = integer(first) {
                width = check_width(number, first).map_err(|error| errors.push(error)).unwrap_or(1);
                rest = others;
            }
        }
        let entry = |tokens: &&[TokenTree]| Entry {
            activity: parse_activity(mode, tokens).map_err(|error| errors.push(error)).ok(),
            tokens: tokens.to_vec(),
        };
        Some(Self {
            mode,
            name,
            width,
            entries: rest.iter().map(entry).collect(),
            memory_budget: memory_budget.map(<[_]>::to_vec),
        })
    }
}

type Values<'a, const N: usize> = [Option<&'a [TokenTree]>; N];

/// The tokens before the first `NAME = VALUE`, and the value of each name. A value may hold `<<`, so commas do not end it.
pub fn options<'a, const N: usize>(
    tokens: &'a [TokenTree],
    names: [&str; N],
) -> Result<(&'a [TokenTree], Values<'a, N>), Error> {
    let is_name = |&k: &usize| (k == 0 || is_punct(&tokens[k - 1], ',')) && is_punct(&tokens[k + 1], '=');
    let starts: Vec<usize> = (0..tokens.len().saturating_sub(1)).filter(is_name).chain([tokens.len()]).collect();
    let mut values = [None; N];
    for bounds in starts.windows(2) {
        let (name, mut value) = (&tokens[bounds[0]..=bounds[0]], &tokens[bounds[0] + 2..bounds[1]]);
        if value.last().is_some_and(|last| is_punct(last, ',')) {
            value = &value[..value.len() - 1];
        }
        match names.iter().position(|known| is_word(&name[0], known)) {
            Some(index) if values[index].is_none() && !value.is_empty() => values[index] = Some(value),
            _ => return Err(Error::new(name, format!("expected `{} = ...`, once", names.join(" = ...` or `")))),
        }
    }
    Ok((&tokens[..starts[0]], values))
}

fn parse_name(tokens: &[TokenTree]) -> Result<Ident, Error> {
    match tokens {
        [TokenTree::Ident(name)] => Ok(name.clone()),
        _ => Err(Error::new(tokens, "expected an identifier for the generated function name")),
    }
}

fn integer(tokens: &[TokenTree]) -> Option<i128> {
    let (sign, literal) = match tokens {
        [TokenTree::Literal(literal)] => (1, literal),
        [TokenTree::Punct(minus), TokenTree::Literal(literal)] if minus.as_char() == '-' => (-1, literal),
        _ => return None,
    };
    let text = literal.to_string().replace('_', "");
    let text = text.split(['u', 'i']).next()?;
    let prefixed = |(prefix, radix)| Some((text.strip_prefix(prefix)?, radix));
    let (digits, radix) = [("0x", 16), ("0o", 8), ("0b", 2), ("", 10)].into_iter().find_map(prefixed)?;
    i128::from_str_radix(digits, radix).ok().map(|number| sign * number)
}

fn check_width(number: i128, tokens: &[TokenTree]) -> Result<usize, Error> {
    match u32::try_from(number) {
        Ok(width @ 1..=WIDEST) => Ok(width as usize),
        Ok(_) => Err(Error::new(tokens, format!("autodiff width must be from 1 to {WIDEST}, but is {number}"))),
        Err(_) => Err(Error::new(tokens, format!("autodiff width must fit u32, but is {number}"))),
    }
}

pub fn parse_activity(mode: Mode, tokens: &[TokenTree]) -> Result<Activity, Error> {
    let written = tokens.to_vec().tokens().to_string();
    Activity::ALL.into_iter().find(|activity| format!("{activity:?}") == written).ok_or_else(|| {
        let known: Vec<_> = Activity::ALL.iter().filter(|a| a.suits(mode)).map(|a| format!("`{a:?}`")).collect();
        Error::new(tokens, format!("did not recognize Activity: `{written}`; expected one of {}", known.join(", ")))
    })
}
