//! Does a request fit its function? Where nightly has a message for a misuse, ours begins with the same words.

use crate::error::Error;
use crate::function::Function;
use crate::request::{Activity, Activity::*, Entry, Request};
use crate::types::{has_no_floats, Pointer};
use proc_macro::TokenTree;

pub fn misuses(request: &Request, function: &Function) -> Vec<Error> {
    let mut errors = Vec::new();
    if let Some(token) = function.qualifier("async") {
        errors.push(Error::new(std::slice::from_ref(token), "autodiff can not be applied to an `async fn`"));
    }
    if let Some(error) = wrong_count(request, function) {
        errors.push(error);
        return errors; // which activity was meant for which parameter would be a guess
    }
    let (inputs, output) = request.entries.split_at(function.parameters.len());
    for (entry, parameter) in inputs.iter().zip(&function.parameters) {
        let Some(activity) = entry.activity else { continue };
        errors.extend(wrong_for_parameter(activity, request).map(|message| Error::new(&entry.tokens, message)));
        errors.extend(wrong_type(activity, &parameter.ty));
    }
    if let ([Entry { activity: Some(activity), tokens }], Some(ty)) = (output, &function.result) {
        match wrong_for_result(*activity, request) {
            Some(message) => errors.push(Error::new(tokens, message)),
            None if activity.plain() == Active => errors.extend(wrong_type(*activity, ty)),
            None => {}
        }
    }
    errors
}

fn wrong_count(request: &Request, function: &Function) -> Option<Error> {
    let (expected, found) = (function.parameters.len() + function.result.iter().len(), request.entries.len());
    let list = || request.entries.iter().flat_map(|entry| entry.tokens.clone()).collect();
    let blamed = request.entries.get(expected).map_or_else(list, |extra| extra.tokens.clone());
    let result = if function.result.is_some() { ", then one for the result" } else { "" };
    let message = format!("expected {expected} activities, but found {found}: give one for each parameter{result}");
    (expected != found).then(|| Error::new(&blamed, message))
}

fn wrong_for_parameter(activity: Activity, request: &Request) -> Option<String> {
    if !activity.suits(request.mode) {
        return Some(format!("{activity:?} can not be used in {:?} Mode", request.mode));
    }
    (activity == ActiveOnly).then(|| "ActiveOnly can not be used for a parameter: use `Active`".into())
}

fn wrong_for_result(activity: Activity, request: &Request) -> Option<String> {
    if !activity.suits(request.mode) || activity.plain() == Duplicated {
        return Some(format!("invalid return activity {activity:?} in {:?} Mode", request.mode));
    }
    let no_room = activity == Dualv && request.width > 1;
    no_room.then(|| "invalid return activity Dualv with a width above 1: `Dual` returns every lane".into())
}

fn wrong_type(activity: Activity, ty: &[TokenTree]) -> Option<Error> {
    let pointer = Pointer::parse(ty);
    let needed = match activity.plain() {
        Active if pointer.is_some() => "floats by value; a reference takes `Duplicated`",
        Active if has_no_floats(ty) => "`f32` or `f64`, or a type that holds some",
        Duplicated if pointer.is_none() => "a type written as a reference or a raw pointer",
        Dualv if !pointer.is_some_and(|pointer| pointer.is_slice_reference()) => "`&[T]` or `&mut [T]`",
        _ => return None,
    };
    Some(Error::new(ty, format!("{activity:?} can not be used for this type: it needs {needed}")))
}
