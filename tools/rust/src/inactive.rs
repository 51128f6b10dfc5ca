//! `#[inactive]` and `stop_gradient!`. `enzyme_py/driver/rust/declarations.py` knows their two functions by name.
//!
//! Both take their argument by address: LLVM sees through a function that returns what it was given.

use crate::error::Error;
use crate::function::Function;
use crate::tokens::*;
use proc_macro::TokenStream;

const CALL: &str = r#"
    #[inline(never)]
    fn __enzyme_inactive_call<R, F: ::core::ops::FnOnce() -> R>(body: &mut ::core::mem::ManuallyDrop<F>) -> R {
        (unsafe { ::core::mem::ManuallyDrop::take(body) })()
    }
    #[inline(always)]
    fn __inactive<R, F: ::core::ops::FnOnce() -> R>(body: F) -> R {
        __enzyme_inactive_call(&mut ::core::mem::ManuallyDrop::new(body))
    }
    __inactive"#;

/// What is read through a reference or a `Vec` would still have its derivative, hence the bounds.
const STOP: &str = r#"
    #[inline(never)]
    fn __enzyme_stop_gradient<T: ::core::marker::Copy + 'static>(value: &T) -> T { *value }
    __enzyme_stop_gradient"#;

pub fn stop_gradient(value: TokenStream) -> TokenStream {
    quote!("({ $0 })(&($1))", quote!(STOP), value)
}

pub fn inactive(function: &Function, arguments: TokenStream) -> Result<TokenStream, Error> {
    if !arguments.is_empty() {
        return Err(Error::new(&flatten(arguments), "`inactive` takes no arguments"));
    }
    let body = function.wrappable_body("inactive")?;
    let result = function.result.as_ref().filter(|ty| !mentions(ty, "impl")).map(|ty| quote!("-> $0", ty));
    Ok(quote!("({ $0 })(move || $1 $2)", quote!(CALL), result, body))
}
