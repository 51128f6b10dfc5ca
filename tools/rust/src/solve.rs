//! `solve!` and `fixed_point!`. Each puts its closures behind the functions that the C marker takes.

use crate::tokens::*;
use proc_macro::TokenStream;

/// `MARKER` is the marker's name without its precision, and `LINEAR` the functions of a linear solver, if any.
const ITEMS: &str = r#"
    unsafe extern "C-unwind" {
        fn MARKER_for_autodiff_build_with_cargo_enzyme(residual: *const (), solver: *const (), ...);
        fn MARKERf_for_autodiff_build_with_cargo_enzyme(residual: *const (), solver: *const (), ...);
    }

    trait Float: ::core::marker::Copy {}
    impl Float for f32 {}
    impl Float for f64 {}

    struct Entry;
    struct Problem<R, S, F> { residual: R, solver: S, factorise: F, n: usize }

    unsafe extern "C-unwind" fn residual<T, R: ::core::ops::Fn(&[T], &mut [T]), S, F>(
        x: *const T, r: *mut T, problem: &Problem<R, S, F>,
    ) {
        let n = problem.n;
        unsafe { (problem.residual)(::core::slice::from_raw_parts(x, n), ::core::slice::from_raw_parts_mut(r, n)) }
    }

    unsafe extern "C-unwind" fn solver<T, R, S: ::core::ops::FnMut(&mut [T]), F>(x: *mut T, problem: &mut Problem<R, S, F>) {
        unsafe { (problem.solver)(::core::slice::from_raw_parts_mut(x, problem.n)) }
    }

    #[inline(always)]
    fn declare<T: Float, R, S, F>(x: &mut [T], problem: &mut Problem<R, S, F>, tolerance: f64)
    where R: ::core::ops::Fn(&[T], &mut [T]), S: ::core::ops::FnMut(&mut [T]), F: Linear<T> {
        let (x, n, problem) = (x.as_mut_ptr(), x.len(), problem as *mut Problem<R, S, F>);
        unsafe {
            if const { ::core::mem::size_of::<T>() == 8 } {
                MARKER_for_autodiff_build_with_cargo_enzyme(
                    residual::<T, R, S, F> as *const (), solver::<T, R, S, F> as *const (), x, n, problem, tolerance, LINEAR
                )
            } else {
                MARKERf_for_autodiff_build_with_cargo_enzyme(
                    residual::<T, R, S, F> as *const (), solver::<T, R, S, F> as *const (), x, n, problem, tolerance, LINEAR
                )
            }
        }
    }"#;

const PLAIN: &str = r#"
    trait Linear<T> {}
    impl<T> Linear<T> for () {}

    impl Entry {
        fn solve<T: Float, R, S>(self, x: &mut [T], residual: R, solver: S, tolerance: f64)
        where R: ::core::ops::Fn(&[T], &mut [T]), S: ::core::ops::FnMut(&mut [T]) {
            let n = x.len();
            declare(x, &mut Problem { residual, solver, factorise: (), n }, tolerance)
        }
    }"#;

/// The factors are used in the reverse sweep, when what the function borrowed may be gone. So they are `'static`.
const WITH_LINEAR_SOLVER: &str = r#"
    trait Linear<T> {
        type Factors: ::core::ops::FnMut(&mut [T], bool) + 'static;
        fn at(&mut self, x: &[T]) -> Self::Factors;
    }
    impl<T, F: ::core::ops::FnMut(&[T]) -> D, D: ::core::ops::FnMut(&mut [T], bool) + 'static> Linear<T> for F {
        type Factors = D;
        fn at(&mut self, x: &[T]) -> D { self(x) }
    }

    unsafe extern "C-unwind" fn open<T, R, S, F: Linear<T>>(x: *const T, problem: &mut Problem<R, S, F>) -> *mut (F::Factors, usize) {
        let factors = problem.factorise.at(unsafe { ::core::slice::from_raw_parts(x, problem.n) });
        ::std::boxed::Box::into_raw(::std::boxed::Box::new((factors, problem.n)))
    }

    unsafe extern "C" fn apply<T, F: Linear<T>>(factors: &mut (F::Factors, usize), transposed: i32, b: *mut T) {
        factors.0(unsafe { ::core::slice::from_raw_parts_mut(b, factors.1) }, transposed != 0)
    }

    unsafe extern "C" fn release<T, F: Linear<T>>(factors: *mut (F::Factors, usize)) {
        ::core::mem::drop(unsafe { ::std::boxed::Box::from_raw(factors) })
    }

    impl Entry {
        fn solve<T: Float, R, S, F, D>(self, x: &mut [T], residual: R, solver: S, tolerance: f64, factorise: F)
        where R: ::core::ops::Fn(&[T], &mut [T]), S: ::core::ops::FnMut(&mut [T]),
              F: ::core::ops::FnMut(&[T]) -> D, D: ::core::ops::FnMut(&mut [T], bool) + 'static {
            let n = x.len();
            declare(x, &mut Problem { residual, solver, factorise, n }, tolerance)
        }
    }"#;

const LINEAR: &str = "open::<T, R, S, F> as *const (), apply::<T, F> as *const (), release::<T, F> as *const ()";

/// Only a parser can count the arguments, since a closure has commas of its own.
const CHOOSE: &str = r#"
    macro_rules! __enzyme_choose {
        ($plain:tt $linear:tt $x:expr, $r:expr, $s:expr, $t:expr $(,)?) => { $plain.solve($x, $r, $s, $t) };
        ($plain:tt $linear:tt $x:expr, $r:expr, $s:expr, $t:expr, $f:expr $(,)?) => { $linear.solve($x, $r, $s, $t, $f) };
        ($($other:tt)*) => { ::core::compile_error!("expected `x, residual, solver, tolerance`, and perhaps `factorise`") };
    }"#;

/// Items are not hygienic, so they are in blocks that the user's expressions are outside of. Through a method,
/// unlike a function that a block returns, the closures' parameters get their types.
pub fn declare(marker: &str, arguments: TokenStream) -> TokenStream {
    let items = |linear| quote!(&ITEMS.replace("MARKER", marker).replace("LINEAR", linear));
    let choose: TokenStream = CHOOSE.parse().expect("the rules are valid Rust");
    quote!(
        "{ $0 __enzyme_choose!(({ $1 $2 Entry }) ({ $3 $4 Entry }) $5) }",
        choose,
        items(""),
        quote!(PLAIN),
        items(LINEAR),
        quote!(WITH_LINEAR_SOLVER),
        arguments,
    )
}
