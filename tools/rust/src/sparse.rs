//! `#[sparse_jacobian]` and `#[sparse_hessian]`: a struct around the object of `tools/include/enzyme/sparse.h`.
//! Also `#[dense_jacobian]`, which takes the same functions.

use crate::error::Error;
use crate::function::Function;
use crate::tokens::*;
use proc_macro::{TokenStream, TokenTree};

#[derive(Clone, Copy, PartialEq)]
pub enum Matrix {
    Jacobian,
    Hessian,
    Dense,
}

const FOREIGN: &str = r#"
    use ::core::result::Result::{self, Err, Ok};
    use ::std::vec::Vec;

    #[repr(C)]
    struct __Pattern {
        rows: i32, columns: i32, count: i32, column_colours: i32, row_colours: i32,
        missing_row: i32, missing_column: i32,
        starts: *const i32, row: *const i32, column: *const i32,
        calls: &'static __Calls,
    }

    #[repr(C)]
    struct __Calls {
        cover: unsafe extern "C-unwind" fn(*mut (), *const f64, *mut ()),
        add: unsafe extern "C" fn(*mut (), usize, *const i32, *const i32) -> u32,
        weigh: unsafe extern "C" fn(*mut (), f64, *const f64),
        evaluate: unsafe extern "C-unwind" fn(*mut (), *const f64, *mut (), *mut f64, *mut f64) -> u32,
        release: unsafe extern "C" fn(*mut ()),
    }

    unsafe extern "C" {
        fn __enzyme_sparse_jacobian_for_autodiff_build_with_cargo_enzyme(f: *const (), n: usize, m: usize) -> *mut ();
        fn __enzyme_sparse_hessian_for_autodiff_build_with_cargo_enzyme(
            f: *const (), g: *const (), n: usize, m: usize, whole: i32,
        ) -> *mut ();
    }"#;

/// `$0` is the struct, `$1` the further parameters of the function, and `$2` their names.
const METHODS: &str = r#"
    impl $0 {
        #[track_caller]
        fn around(handle: *mut (), outputs: usize) -> Self {
            ::core::assert!(!handle.is_null(), "a sparse derivative has at most 2^27 rows and columns");
            let mut made = Self { handle, outputs, is_fixed: false, y: Vec::new(), values: Vec::new() };
            made.y.resize(made.pattern().rows as usize, 0.0);
            made
        }

        fn pattern(&self) -> &__Pattern { unsafe { &*self.handle.cast() } }

        #[track_caller]
        fn inputs(&self, x: &[f64]) -> usize {
            ::core::assert_eq!(x.len(), self.pattern().columns as usize, "a sparse derivative keeps the length of its input");
            x.len()
        }

        /// Row `i` has the entries from `starts()[i]` up to `starts()[i + 1]`.
        pub fn starts(&self) -> &[i32] {
            unsafe { ::core::slice::from_raw_parts(self.pattern().starts, self.pattern().rows as usize + 1) }
        }

        /// The row of each entry.
        pub fn rows(&self) -> &[i32] {
            unsafe { ::core::slice::from_raw_parts(self.pattern().row, self.pattern().count as usize) }
        }

        /// The column of each entry. They rise within a row.
        pub fn columns(&self) -> &[i32] {
            unsafe { ::core::slice::from_raw_parts(self.pattern().column, self.pattern().count as usize) }
        }

        /// The entries that the last evaluation gave.
        pub fn entries(&self) -> &[f64] { &self.values }

        /// Of the last evaluation: the function's outputs, or for a Hessian the gradient.
        pub fn value(&self) -> &[f64] { &self.y }

        /// The directions of forward mode, and of reverse mode.
        pub fn colours(&self) -> (usize, usize) {
            (self.pattern().column_colours as usize, self.pattern().row_colours as usize)
        }

        /// Adds to the pattern the entries that the derivative has at `x`.
        #[track_caller]
        pub fn cover(&mut self, x: &[f64], $1) {
            let mut data = (self.inputs(x), self.outputs, ($2));
            unsafe { (self.pattern().calls.cover)(self.handle, x.as_ptr(), (&raw mut data).cast()) }
            self.values.clear();
        }

        /// Adds these pairs of a row and a column. From now on the pattern does not grow by itself.
        #[track_caller]
        pub fn fix(&mut self, entries: &[(usize, usize)]) {
            let narrow = |index| <i32 as ::core::convert::TryFrom<usize>>::try_from(index).unwrap_or(-1);
            let (rows, columns): (Vec<i32>, Vec<i32>) = entries.iter().map(|&(i, j)| (narrow(i), narrow(j))).unzip();
            let status = unsafe { (self.pattern().calls.add)(self.handle, rows.len(), rows.as_ptr(), columns.as_ptr()) };
            ::core::assert!(status == 0, "each entry of a pattern needs a row and a column inside the matrix");
            self.values.clear();
            self.is_fixed = true;
        }

        /// The entries at `x`. The error is the row and column of one that a fixed pattern lacks.
        #[track_caller]
        pub fn evaluate(&mut self, x: &[f64], $1) -> Result<&[f64], (usize, usize)> {
            let mut data = (self.inputs(x), self.outputs, ($2));
            let (data, calls) = ((&raw mut data).cast(), self.pattern().calls);
            for is_retry in [false, true] {
                if !self.is_fixed && (is_retry || self.pattern().count == 0) {
                    unsafe { (calls.cover)(self.handle, x.as_ptr(), data) }
                }
                self.values.resize(self.pattern().count as usize, 0.0);
                let (y, values) = (self.y.as_mut_ptr(), self.values.as_mut_ptr());
                if unsafe { (calls.evaluate)(self.handle, x.as_ptr(), data, y, values) } == 0 {
                    return Ok(&self.values);
                }
                if self.is_fixed {
                    break;
                }
            }
            Err((self.pattern().missing_row as usize, self.pattern().missing_column as usize))
        }
    }

    impl ::core::ops::Drop for $0 {
        fn drop(&mut self) { unsafe { (self.pattern().calls.release)(self.handle) } }
    }

    unsafe impl ::core::marker::Send for $0 {}"#;

/// In the thunks, `$0` is the user's function, `$1` the types of its further parameters, and `$2` their values.
const FILL: &str = r#"
    unsafe extern "C-unwind" fn __fill(x: *const f64, y: *mut f64, data: *mut (usize, usize, ($1))) {
        let data = unsafe { &mut *data };
        let (x, y) = unsafe { (::core::slice::from_raw_parts(x, data.0), ::core::slice::from_raw_parts_mut(y, data.1)) };
        $0(x, y, $2)
    }"#;

const VALUE: &str = r#"
    unsafe extern "C-unwind" fn __value(x: *const f64, data: *mut (usize, usize, ($1))) -> f64 {
        let data = unsafe { &mut *data };
        $0(unsafe { ::core::slice::from_raw_parts(x, data.0) }, $2)
    }"#;

const NEW_JACOBIAN: &str = r#"
    /// For `n` inputs and `m` outputs. The pattern starts empty.
    #[track_caller]
    pub fn new(n: usize, m: usize) -> Self {
        let handle = unsafe {
            __enzyme_sparse_jacobian_for_autodiff_build_with_cargo_enzyme(__fill as *const (), n, m)
        };
        Self::around(handle, m)
    }"#;

const NEW_HESSIAN: &str = r#"
    /// For `n` inputs. The pattern starts empty.
    #[track_caller]
    pub fn new(n: usize) -> Self {
        let handle = unsafe {
            __enzyme_sparse_hessian_for_autodiff_build_with_cargo_enzyme(__value as *const (), 0 as *const (), n, 0, 0)
        };
        Self::around(handle, 0)
    }"#;

const NEW_LAGRANGIAN: &str = r#"
    /// For `n` inputs and `m` constraints. The pattern starts empty.
    #[track_caller]
    pub fn new(n: usize, m: usize) -> Self {
        let handle = unsafe {
            __enzyme_sparse_hessian_for_autodiff_build_with_cargo_enzyme(__value as *const (), __fill as *const (), n, m, 0)
        };
        Self::around(handle, m)
    }

    /// Sets the weights of the objective and the constraints, which start as ones.
    #[track_caller]
    pub fn weigh(&mut self, objective: f64, multipliers: &[f64]) {
        ::core::assert_eq!(multipliers.len(), self.outputs, "each constraint needs one multiplier");
        unsafe { (self.pattern().calls.weigh)(self.handle, objective, multipliers.as_ptr()) }
    }"#;

/// `$0` is the visibility and `$1` the name; `$2` are the further parameters, `$3` their names, and `$4` the thunk.
const DENSE: &str = r#"
    /// Fills `y` with the function's outputs, and `jacobian` with a row of partials for each.
    #[track_caller]
    #[allow(clippy::all)]
    $0 fn $1(x: &[f64], y: &mut [f64], jacobian: &mut [f64], $2) {
        unsafe extern "C-unwind" {
            fn __enzyme_dense_jacobian_for_autodiff_build_with_cargo_enzyme(
                f: *const (), x: *const f64, n: usize, y: *mut f64, m: usize, jacobian: *mut f64, data: *mut (),
            ) -> i32;
        }
        $4
        let (n, m) = (x.len(), y.len());
        ::core::assert!(n.checked_mul(m) == ::core::option::Option::Some(jacobian.len()), "the Jacobian needs {} rows of {}", m, n);
        let mut data = (n, m, ($3));
        let (x, y, jacobian, data) = (x.as_ptr(), y.as_mut_ptr(), jacobian.as_mut_ptr(), (&raw mut data).cast());
        let status = unsafe {
            __enzyme_dense_jacobian_for_autodiff_build_with_cargo_enzyme(__fill as *const (), x, n, y, m, jacobian, data)
        };
        ::core::assert!(status == 0, "out of memory for a Jacobian");
    }"#;

pub fn expand(matrix: Matrix, arguments: TokenStream, item: TokenStream) -> TokenStream {
    match added(matrix, &flatten(arguments), item.clone()) {
        Ok(added) => quote!("$0 $1", item, added),
        Err(error) => quote!("$0 $1", error, item),
    }
}

fn added(matrix: Matrix, arguments: &[TokenTree], item: TokenStream) -> Result<TokenStream, Error> {
    let (name, constraints) = match (&split_at_commas(arguments)[..], matrix) {
        ([[TokenTree::Ident(name)]], _) => (name, None),
        ([[TokenTree::Ident(name)], path], Matrix::Hessian) if !path.is_empty() => (name, Some(path.to_vec())),
        (_, Matrix::Dense) => return Err(Error::new(arguments, "expected the name of the function to add")),
        (_, Matrix::Jacobian) => return Err(Error::new(arguments, "expected the name of the struct to add")),
        _ => return Err(Error::new(arguments, "expected the name of the struct to add, and perhaps the constraints")),
    };
    let (arrays, form) = match matrix {
        Matrix::Jacobian | Matrix::Dense => (2, "fn(x: &[f64], y: &mut [f64], ...)"),
        Matrix::Hessian => (1, "fn(x: &[f64], ...) -> f64"),
    };
    let is_plain = |f: &Function| {
        let is_generic = !f.generics.is_empty() || f.parameters.iter().any(|p| mentions(&p.ty, "impl"));
        f.parameters.len() >= arrays && !is_generic && !f.is_associated()
    };
    let message = format!("this attribute needs a free function without generics: `{form}`");
    let function = Function::parse(item).filter(is_plain).ok_or_else(|| Error::new(&[], message))?;

    let further = &function.parameters[arrays..];
    let names: Vec<_> = (0..further.len()).map(|index| local(&format!("argument{index}"))).collect();
    let types = list(further.iter().map(|parameter| &parameter.ty));
    let values = list((0..further.len()).map(|index| quote!("(data.2).$0", index)));
    let thunk = |template, callee: TokenStream| quote!(template, callee, types, values);
    let own = function.name.tokens();
    let declared = list(names.iter().zip(further).map(|(name, parameter)| quote!("$0: $1", name, parameter.ty)));
    let (thunks, new) = match (matrix, constraints) {
        (Matrix::Dense, _) => {
            return Ok(quote!(DENSE, function.visibility, name, declared, list(&names), thunk(FILL, own)))
        }
        (Matrix::Jacobian, _) => (thunk(FILL, own), NEW_JACOBIAN),
        (Matrix::Hessian, None) => (thunk(VALUE, own), NEW_HESSIAN),
        (Matrix::Hessian, Some(path)) => {
            (quote!("$0 $1", thunk(VALUE, own), thunk(FILL, path.tokens())), NEW_LAGRANGIAN)
        }
    };
    Ok(quote!(
        "#[doc = $0]
        $1 struct $2 {
            handle: *mut (), outputs: usize, is_fixed: bool, y: ::std::vec::Vec<f64>, values: ::std::vec::Vec<f64>,
        }
        #[allow(dead_code, unused_imports, clippy::all)]
        const _: () = { $3 $4 impl $2 { $5 } $6 };",
        format!("A sparse derivative of `{}`, in compressed rows.", function.name),
        function.visibility,
        name,
        quote!(FOREIGN),
        thunks,
        quote!(new),
        quote!(METHODS, name, declared, list(&names)),
    ))
}
