//! The attributes of nightly's `std::autodiff`, for the stable compiler.
//!
//! Each attribute leaves its function as it is and adds a derivative beside it. The derivative's body is filled in
//! when the program is linked, so build with `cargo enzyme` or `enzyme-rustc`. `cargo check` and clippy need neither.
//!
//! ```ignore
//! use enzyme::autodiff_reverse;
//!
//! #[autodiff_reverse(d_energy, Duplicated, Active, Active)]
//! fn energy(x: &[f64], k: f64) -> f64 {
//!     x.iter().map(|x| k * x * x).sum()
//! }
//!
//! let mut dx = [0.0; 2];
//! let (value, dk) = d_energy(&[1.0, 2.0], &mut dx, 0.5, 1.0);
//! ```

mod body;
mod context;
mod error;
mod function;
mod inactive;
mod request;
mod rule;
mod shadow;
mod signature;
mod solve;
mod sparse;
mod tokens;
mod types;
mod validate;

use error::Error;
use function::Function;
use proc_macro::{Span, TokenStream, TokenTree};
use request::{Mode, Request};
use signature::Derivative;
use tokens::quote;

// `cargo enzyme` puts its version and flags here, so that cargo rebuilds the derivatives when they change.
const _: Option<&str> = option_env!("ENZYME_PY_FINGERPRINT");

/// `#[autodiff_forward(NAME, [WIDTH,] ACTIVITY, ...)]` adds `NAME`, which pushes tangents through the function.
///
/// Give one activity for each parameter, `self` included, then one for the result if there is one.
///
/// | Activity | On a parameter `x: T` | On the result `R` |
/// |---|---|---|
/// | `Const` | no derivative | returns `R` |
/// | `Dual` | `WIDTH` tangents of type `T` follow `x` | returns `(value, tangent)`, or `[R; WIDTH + 1]` |
/// | `Dualv` | one slice follows, `WIDTH` times as long as `x` | as `Dual`, at width 1 only |
/// | `DualOnly`, `DualvOnly` | the same, and `x` is unspecified afterwards | returns the tangent, or `[R; WIDTH]` |
#[proc_macro_attribute]
pub fn autodiff_forward(arguments: TokenStream, item: TokenStream) -> TokenStream {
    expand(Mode::Forward, arguments, item)
}

/// `#[autodiff_reverse(NAME, [WIDTH,] ACTIVITY, ...)]` adds `NAME`, which computes the function's gradient.
///
/// Give one activity for each parameter, `self` included, then one for the result if there is one.
///
/// | Activity | On a parameter `x` | On the result `R` |
/// |---|---|---|
/// | `Const` | no derivative | the value is returned first |
/// | `Active` | floats by value, whose gradient is returned | the same, and the last parameter is the seed `dret: R` |
/// | `ActiveOnly` | | takes the seed; the value is not returned |
/// | `Duplicated` | `WIDTH` mutable shadows follow `x`, and gradients are added to them | |
/// | `DuplicatedOnly` | the same, and `x` is unspecified afterwards | |
///
/// `memory_budget = BYTES` may come last: the tape that a loop may fill before it is checkpointed.
#[proc_macro_attribute]
pub fn autodiff_reverse(arguments: TokenStream, item: TokenStream) -> TokenStream {
    expand(Mode::Reverse, arguments, item)
}

/// `#[dense_jacobian(NAME)]` on `fn(x: &[f64], y: &mut [f64], ...)` adds `NAME(x, y, jacobian, ...)`, which fills `y`
/// and, row by row, its Jacobian. Further parameters are constants.
#[proc_macro_attribute]
pub fn dense_jacobian(arguments: TokenStream, item: TokenStream) -> TokenStream {
    sparse::expand(sparse::Matrix::Dense, arguments, item)
}

/// `#[sparse_jacobian(NAME)]` on `fn(x: &[f64], y: &mut [f64], ...)` adds the struct `NAME`, which evaluates the
/// Jacobian of `y` in compressed rows. Further parameters are constants.
#[proc_macro_attribute]
pub fn sparse_jacobian(arguments: TokenStream, item: TokenStream) -> TokenStream {
    sparse::expand(sparse::Matrix::Jacobian, arguments, item)
}

/// `#[sparse_hessian(NAME[, CONSTRAINTS])]` on `fn(x: &[f64], ...) -> f64` adds the struct `NAME`, which evaluates the
/// lower triangle of the Hessian. With `CONSTRAINTS`, a `fn(x: &[f64], y: &mut [f64], ...)`, it is the Lagrangian's.
#[proc_macro_attribute]
pub fn sparse_hessian(arguments: TokenStream, item: TokenStream) -> TokenStream {
    sparse::expand(sparse::Matrix::Hessian, arguments, item)
}

/// `shadow_of!(&x)` is a clone of `x` with every float zero, and with the capacities that a derivative needs.
///
/// What `x` borrows through `&` stays shared with it, and so is a constant.
#[proc_macro]
pub fn shadow_of(primal: TokenStream) -> TokenStream {
    shadow::shadow_of(primal)
}

/// `zero!(&mut dx)` sets every float that `dx` owns to zero, so that it can be used again.
#[proc_macro]
pub fn zero(shadow: TokenStream) -> TokenStream {
    shadow::zero(shadow)
}

/// `solve!(&mut x, residual, solver, tolerance)` runs `solver(x)`, and gives `x` the derivative of the exact solution of
/// `residual(x, r)`: the one that leaves zeros in `r`. The solver itself is not differentiated.
///
/// A fifth argument, `factorise(x)`, may return a closure `|b, transposed|` that solves with the residual's Jacobian.
#[proc_macro]
pub fn solve(arguments: TokenStream) -> TokenStream {
    solve::declare("__enzyme_solve", arguments)
}

/// `fixed_point!(&mut x, step, solver, tolerance)` is `solve!` for an `x` that `step(x, next)` leaves as it is.
#[proc_macro]
pub fn fixed_point(arguments: TokenStream) -> TokenStream {
    solve::declare("__enzyme_fixed_point", arguments)
}

/// `#[custom_rule(ACTIVITY, ..., forward = PATH, reverse = PATH)]` gives a function derivatives of your own.
///
/// The activities are `Active` for a float, `Duplicated` for a reference to floats, and `Const`. `forward` has the
/// signature that `autodiff_forward` gives with `Dual` for the first two, and `reverse` the one that `autodiff_reverse`
/// gives with an `ActiveOnly` result. Either may be left out.
#[proc_macro_attribute]
pub fn custom_rule(arguments: TokenStream, item: TokenStream) -> TokenStream {
    with_new_body(item, |function| rule::custom_rule(function, arguments))
}

/// `#[inactive]` makes constants of all the floats that a function computes or stores.
#[proc_macro_attribute]
pub fn inactive(arguments: TokenStream, item: TokenStream) -> TokenStream {
    with_new_body(item, |function| inactive::inactive(function, arguments))
}

/// `stop_gradient!(x)` is `x` without its derivative. `x` is a float, or a `Copy` value that borrows nothing.
#[proc_macro]
pub fn stop_gradient(value: TokenStream) -> TokenStream {
    inactive::stop_gradient(value)
}

fn with_new_body(item: TokenStream, body: impl FnOnce(&Function) -> Result<TokenStream, Error>) -> TokenStream {
    let mut tokens = tokens::flatten(item.clone());
    let function = Function::parse(item.clone());
    let error = || Error::new(tokens::without_attributes(&tokens), "this attribute must be applied to a function");
    match function.ok_or_else(error).and_then(|function| body(&function)) {
        Ok(body) => {
            // With the old body's span, the function still ends where it did.
            let span = tokens.pop().map_or_else(Span::call_site, |old| old.span());
            quote!(
                "#[allow(unused_mut, clippy::redundant_closure_call)] $0 $1",
                tokens,
                tokens::fill("{ $0 }", &[body], span)
            )
        }
        Err(error) => quote!("$0 $1", error, item),
    }
}

fn expand(mode: Mode, arguments: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Vec::new();
    let request = Request::parse(mode, arguments, &mut errors);
    let Some(function) = Function::parse(item.clone()) else {
        let tokens: Vec<TokenTree> = item.clone().into_iter().collect();
        let error = Error::new(tokens::without_attributes(&tokens), "autodiff must be applied to function");
        return quote!("$0 $1", error, item);
    };
    let Some(request) = request else {
        return quote!("$0 $1", errors, item);
    };
    errors.extend(validate::misuses(&request, &function));
    let derivative = Derivative::new(&request, &function);
    let added = if errors.is_empty() {
        derivative.with_body(body::body(&derivative))
    } else if function.is_associated() {
        derivative.with_body(quote!("loop {}"))
    } else {
        // After a macro's error rustc is silent about unresolved functions, though not about missing methods.
        TokenStream::new()
    };
    // Where the derivative holds a copy of the body, nothing else may call the function.
    quote!("$0 #[allow(dead_code)] $1 $2", errors, item, added)
}
