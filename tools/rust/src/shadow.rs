//! `shadow_of!` and `zero!`. The link step writes the walks, from the debug info of `__slot`.

use crate::body::{DECLARATIONS, MISFIT};
use crate::tokens::*;
use proc_macro::TokenStream;

const ZERO: &str = r#"
    fn __slot<T: ?Sized>(_: *mut &mut T) {}

    #[track_caller]
    fn __zero<T: ?Sized>(mut shadow: &mut T, name: &str) {
        let mut found = Misfit { primal: 0, shadow: 0, place: "".as_ptr(), place_length: 0 };
        let slot = (&raw mut shadow).cast();
        let code = unsafe { __enzyme_zero_for_autodiff_build_with_cargo_enzyme(__slot::<T> as *const (), slot, &mut found) };
        if code != 0 { unsafe { __misfit(name, code, &found) } }
    }"#;

/// The check gives the clone its capacities. Where a `Clone` changes the shape, the derivative will panic.
const SHADOW_OF: &str = r#"
    #[track_caller]
    fn __shadow_of<T: ::core::clone::Clone>(primal: &T, name: &str) -> T {
        let mut shadow = T::clone(primal);
        __zero(&mut shadow, name);
        let mut found = Misfit { primal: 0, shadow: 0, place: "".as_ptr(), place_length: 0 };
        let mut place = &raw mut shadow;
        let (from, to) = ((&raw const primal).cast(), (&raw mut place).cast());
        unsafe { __enzyme_fit_shadow_build_with_cargo_enzyme(__slot::<T> as *const (), 0, from, to, &mut found) };
        shadow
    }"#;

pub fn shadow_of(primal: TokenStream) -> TokenStream {
    call(quote!("$0 __shadow_of", quote!(SHADOW_OF)), primal)
}

pub fn zero(shadow: TokenStream) -> TokenStream {
    call(quote!("__zero"), shadow)
}

/// Items are not hygienic, so they are in a block that the user's expression is outside of.
fn call(function: TokenStream, argument: TokenStream) -> TokenStream {
    let name = argument.to_string().trim_start_matches('&').trim_start_matches("mut ").to_string();
    quote!("({ $0 $1 $2 $3 })($4, $5)", quote!(DECLARATIONS), quote!(MISFIT), quote!(ZERO), function, argument, name)
}
