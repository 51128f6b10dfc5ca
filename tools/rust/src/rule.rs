//! `#[custom_rule]`: puts the function and its rules behind `extern "C"` functions with the signatures of C's rules.
//!
//! Each parameter travels as a float, or as an address and a length. `enzyme_py/driver/rust/declarations.py` registers
//! the functions that are given to `__enzyme_forward_rule` and `__enzyme_reverse_rule`.

use crate::error::Error;
use crate::function::{Function, Parameter};
use crate::request::{options, parse_activity, Activity::*, Mode};
use crate::tokens::*;
use crate::types::{cannot_be_float, Pointer};
use proc_macro::{Ident, TokenStream, TokenTree};

const ITEMS: &str = r#"
    extern crate alloc as __alloc;
    use ::core::slice::{from_raw_parts as __slice, from_raw_parts_mut as __slice_mut};

    #[diagnostic::on_unimplemented(message = "a custom rule needs `f32` or `f64` here, not `{Self}`")]
    trait __Float: ::core::marker::Copy {}
    impl __Float for f32 {}
    impl __Float for f64 {}

    #[diagnostic::on_unimplemented(message = "a custom rule needs floats or arrays of them here, not `{Self}`")]
    trait __Floats: ::core::marker::Copy {
        const ZERO: Self;
        fn add(&mut self, other: &Self);
    }
    impl __Floats for f32 { const ZERO: f32 = 0.0; fn add(&mut self, other: &f32) { *self += *other } }
    impl __Floats for f64 { const ZERO: f64 = 0.0; fn add(&mut self, other: &f64) { *self += *other } }
    impl<T: __Floats, const N: usize> __Floats for [T; N] {
        const ZERO: Self = [T::ZERO; N];
        fn add(&mut self, other: &Self) { __add(self, other) }
    }
    fn __add<T: __Floats>(sums: &mut [T], terms: &[T]) {
        for (sum, term) in ::core::iter::Iterator::zip(sums.iter_mut(), terms) { sum.add(term) }
    }

    #[repr(C)]
    struct __Pair<A, B>(A, B);

    /// Of a closure that captures nothing.
    unsafe fn __conjure<F>() -> F {
        const { ::core::assert!(::core::mem::size_of::<F>() == 0) };
        unsafe { ::core::mem::MaybeUninit::uninit().assume_init() }
    }

    #[inline(never)]
    fn __enzyme_forward_rule(_: *const (), _: *const ()) {}
    #[inline(never)]
    fn __enzyme_reverse_rule(_: *const (), _: *const (), _: *const ()) {}"#;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Value,
    Reference,
    Slice,
}

/// A parameter, and its names inside the generated functions.
struct Input {
    form: Form,
    active: bool,
    mutable: bool,
    index: usize,
}

impl Input {
    fn name(&self, stem: &str) -> Ident {
        local(&format!("__{stem}{}", self.index))
    }

    fn is_float(&self) -> bool {
        self.active && self.form == Form::Value
    }

    /// Fills in `$0` with the element's type, `$1` with the float or address, `$2` with its shadow, `$3` with the
    /// length, and `$4` and `$5` with two local variables.
    fn fill(&self, template: &str) -> TokenStream {
        let names = ["T", "x", "d", "n", "kept", "sum"].map(|stem| self.name(stem));
        quote!(template, names[0], names[1], names[2], names[3], names[4], names[5])
    }

    /// The type that the user's functions take.
    fn ty(&self, mutable: bool) -> TokenStream {
        self.fill(match (self.form, mutable) {
            (Form::Value, _) => "$0",
            (Form::Reference, false) => "&$0",
            (Form::Reference, true) => "&mut $0",
            (Form::Slice, false) => "&[$0]",
            (Form::Slice, true) => "&mut [$0]",
        })
    }

    /// A value of that type, from a float or from an address.
    fn view(&self, of: &str, mutable: bool) -> TokenStream {
        let template = match (self.form, mutable) {
            (Form::Value, _) if self.active => "@",
            (Form::Value, _) => "@.read()",
            (Form::Reference, false) => "&*@",
            (Form::Reference, true) => "&mut *@",
            (Form::Slice, false) => "__slice(@, $3)",
            (Form::Slice, true) => "__slice_mut(@, $3)",
        };
        self.fill(&template.replace('@', of))
    }

    /// Of the function itself. The link step takes `*const` to mean that nothing is written there.
    fn as_parameter(&self) -> TokenStream {
        self.fill(match self.active && !self.mutable {
            _ if self.is_float() => "$1: $0,",
            true => "$1: *const $0, $3: usize,",
            false => "$1: *mut $0, $3: usize,",
        })
    }

    fn flattened(&self) -> TokenStream {
        self.fill(match (self.form, self.mutable) {
            _ if self.is_float() => "$1",
            (Form::Value, _) => "(&raw const $1).cast_mut(), 1",
            (Form::Reference, false) => "::core::ptr::from_ref($1).cast_mut(), 1",
            (Form::Reference, true) => "::core::ptr::from_mut($1), 1",
            (Form::Slice, false) => "$1.as_ptr().cast_mut(), $1.len()",
            (Form::Slice, true) => "$1.as_mut_ptr(), $1.len()",
        })
    }
}

struct Rule {
    inputs: Vec<Input>,
    has_result: bool,
}

pub fn custom_rule(function: &Function, arguments: TokenStream) -> Result<TokenStream, Error> {
    let tokens = flatten(arguments);
    let (activities, [forward, reverse]) = options(&tokens, ["forward", "reverse"])?;
    if forward.is_none() && reverse.is_none() {
        return Err(Error::new(&tokens, "a custom rule needs `forward = FUNCTION`, `reverse = FUNCTION` or both"));
    }
    let body = function.wrappable_body("custom_rule")?;
    let rule = Rule::new(function, activities)?;
    let names: Vec<TokenStream> = function.parameters.iter().map(binding).collect::<Result<_, _>>()?;
    // `self` cannot be a closure's parameter, so there the copy of the body gets another name for it.
    let patterns = list(function.parameters.iter().map(|parameter| match &parameter.receiver {
        Some(_) => quote!("mut $0", local("__self")),
        None => parameter.pattern.tokens(),
    }));
    let through = |path: Option<&[TokenTree]>| path.map(|path| quote!("$0,", path.to_vec()));
    Ok(quote!(
        "#[allow(unused_mut, unused_unsafe, dead_code, non_camel_case_types, clippy::all, clippy::pedantic)]
        let __rule = { $0 $1 __Entry };
        __rule.__apply(|$2| $3, $4 $5 $6)",
        quote!(ITEMS),
        rule.items(forward.is_some(), reverse.is_some()),
        patterns,
        renamed_self(body.tokens()),
        through(forward),
        through(reverse),
        list(names),
    ))
}

fn binding(parameter: &Parameter) -> Result<TokenStream, Error> {
    let error = || Error::new(&parameter.pattern, "a function with a custom rule must name each of its parameters");
    parameter.name().map(ToTokens::tokens).ok_or_else(error)
}

/// Leaves alone the `self` that starts a path.
fn renamed_self(body: TokenStream) -> TokenStream {
    let tokens: Vec<TokenTree> = body.into_iter().collect();
    let rename = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => {
            let mut renamed = proc_macro::Group::new(group.delimiter(), renamed_self(group.stream()));
            renamed.set_span(group.span());
            renamed.into()
        }
        _ if is_word(token, "self") && !tokens.get(index + 1).is_some_and(|next| is_punct(next, ':')) => {
            local("__self").into()
        }
        _ => token.clone(),
    };
    tokens.iter().enumerate().map(rename).collect()
}

impl Rule {
    fn new(function: &Function, tokens: &[TokenTree]) -> Result<Self, Error> {
        let (entries, count) = (split_at_commas(tokens), function.parameters.len());
        let expected = count + function.result.iter().len();
        if entries.len() != expected {
            let message = format!("expected {expected} activities, but found {}", entries.len());
            return Err(Error::new(&entries.concat(), message));
        }
        let mut inputs = Vec::new();
        for (index, (entry, parameter)) in entries.iter().zip(&function.parameters).enumerate() {
            inputs.push(Self::input(index, entry, &parameter.ty)?);
        }
        if let (Some(ty), Some(entry)) = (&function.result, entries.last()) {
            if parse_activity(Mode::Reverse, entry)? != Active || cannot_be_float(ty) {
                return Err(Error::new(entry, "the result of a custom rule must be an `Active` `f32` or `f64`"));
            }
        }
        Ok(Self { inputs, has_result: function.result.is_some() })
    }

    fn input(index: usize, entry: &[TokenTree], ty: &[TokenTree]) -> Result<Input, Error> {
        let pointer = Pointer::parse(ty).filter(Pointer::is_plain_reference);
        let mutable = pointer.as_ref().is_some_and(|pointer| pointer.mutable);
        let form = pointer.map_or(Form::Value, |p| if p.is_slice_reference() { Form::Slice } else { Form::Reference });
        let fault = match (parse_activity(Mode::Reverse, entry)?, form) {
            (Const, _) if mutable => "a `&mut` parameter of a custom rule must be `Duplicated`",
            (Active, Form::Value) if cannot_be_float(ty) => "`Active` in a custom rule needs `f32` or `f64`",
            (Const, _) => return Ok(Input { form, active: false, mutable, index }),
            (Active, Form::Value) | (Duplicated, Form::Reference | Form::Slice) => {
                return Ok(Input { form, active: true, mutable, index })
            }
            _ => "a custom rule takes `Active` for a float, `Duplicated` for a reference, or `Const`",
        };
        Err(Error::new(entry, fault))
    }

    fn each(&self, part: impl Fn(&Input) -> TokenStream) -> TokenStream {
        self.inputs.iter().map(part).collect()
    }

    fn either(&self, with_result: &str, without: &str) -> TokenStream {
        quote!(if self.has_result { with_result } else { without })
    }

    /// The parameters of a C function: a float alone or with its tangent, and for the rest the given list.
    fn parameters(&self, float: &str, other: &str) -> TokenStream {
        self.each(|input| input.fill(if input.is_float() { float } else { other }))
    }

    /// The entry is a method, so that the closure's parameters get their types.
    fn items(&self, forward: bool, reverse: bool) -> TokenStream {
        let bounds = self.each(|input| {
            input.fill(match input.form {
                _ if input.is_float() => "$0: __Float,",
                _ if input.active => "$0: __Floats,",
                Form::Value => "$0: ::core::marker::Copy,",
                _ => "$0,",
            })
        });
        let types = self.each(|input| input.fill("$0,"));
        let result = self.either("__R", "()");
        let generics = quote!("$0 $1", bounds, self.either("__R: __Float,", ""));
        let arguments = quote!("$0 $1", types, self.either("__R,", ""));
        let primal_bound =
            quote!("__P: ::core::ops::Fn($0) -> $1,", self.each(|i| quote!("$0,", i.ty(i.mutable))), result);
        let call = quote!("__conjure::<__P>()($0)", self.each(|i| quote!("$0,", i.view("$1", i.mutable))));
        let shape = Shape { generics, arguments, result, primal_bound, call };
        let parts = [forward.then(|| self.forward(&shape)), reverse.then(|| self.reverse(&shape))];
        let parts: Vec<Part> = parts.into_iter().flatten().collect();
        let all =
            |part: fn(&Part) -> &TokenStream| parts.iter().map(|each| part(each).clone()).collect::<TokenStream>();
        quote!(
            r#"#[inline(never)]
            unsafe extern "C-unwind" fn __primal<$0 $1>($2) -> $3 { unsafe { $4 } }
            $5
            struct __Entry;
            impl __Entry {
                #[inline(always)]
                fn __apply<$0 $1 $6>(self, _: __P, $7 $8) -> $3 { $9 unsafe { __primal::<$10 __P>($11) } }
            }"#,
            shape.generics,
            shape.primal_bound,
            self.each(Input::as_parameter),
            shape.result,
            shape.call,
            all(|part| &part.functions),
            all(|part| &part.bound),
            all(|part| &part.parameter),
            self.each(|input| quote!("$0: $1,", input.name("x"), input.ty(input.mutable))),
            all(|part| &part.registration),
            shape.arguments,
            self.each(|input| quote!("$0,", input.flattened())),
        )
    }

    fn forward(&self, shape: &Shape) -> Part {
        let paired = |input: &Input, primal: TokenStream, shadow: TokenStream| {
            quote!("$0, $1", primal, input.active.then(|| quote!("$0,", shadow)))
        };
        let types = self.each(|i| paired(i, i.ty(i.mutable), i.ty(i.mutable)));
        let bound = quote!("__F: ::core::ops::Fn($0) -> $1,", types, self.either("(__R, __R)", "()"));
        let functions = quote!(
            r#"unsafe extern "C-unwind" fn __forward<$0 $1>($2) -> $3 {
                let __both = unsafe { __conjure::<__F>()($4) };
                $5
            }"#,
            shape.generics,
            bound,
            self.parameters("$1: $0, $2: $0,", "$1: *mut $0, $2: *mut $0, $3: usize, _: usize,"),
            self.either("__Pair<__R, __R>", "()"),
            self.each(|i| paired(i, i.view("$1", i.mutable), i.view("$2", i.mutable))),
            self.either("__Pair(__both.0, __both.1)", "__both"),
        );
        let registration = quote!(
            "__enzyme_forward_rule(__primal::<$0 __P> as *const (), __forward::<$0 __F> as *const ());",
            shape.arguments
        );
        Part { functions, bound, parameter: quote!("_: __F,"), registration }
    }

    /// The rule is given copies of the floats as they were on entry. Two `&` arguments may be one array, so each gets
    /// a shadow of its own, which is added afterwards.
    fn reverse(&self, shape: &Shape) -> Part {
        let kept = |part: &dyn Fn(&Input) -> TokenStream| {
            self.each(|input| if input.active && !input.is_float() { part(input) } else { TokenStream::new() })
        };
        let shared = |template: &str| kept(&|input| input.fill(if input.mutable { "" } else { template }));
        let floats = || self.inputs.iter().filter(|input| input.is_float());
        let gradients = |part: &str| match floats().map(|input| input.fill(part)).collect::<Vec<_>>() {
            one if one.len() == 1 => one.tokens(),
            others => quote!("($0)", list(others)),
        };
        let types = self.each(|i| match i.active && !i.is_float() {
            true => quote!("$0, $1,", i.ty(i.mutable), i.ty(true)),
            false => quote!("$0,", i.ty(false)),
        });
        let given = self.each(|i| match i.active && !i.is_float() {
            true => {
                let shadow = if i.mutable { "$2" } else { "$5.as_mut_ptr()" };
                quote!("$0, $1,", i.view("$4.as_mut_ptr()", i.mutable), i.view(shadow, true))
            }
            false => quote!("$0,", i.view("$1", false)),
        });
        let bound = quote!("__G: ::core::ops::Fn($0 $1) -> $2,", types, self.either("__R", ""), gradients("$0"));
        let functions = quote!(
            r#"unsafe extern "C-unwind" fn __augmented<$0 $1>($2) -> $3 {
                unsafe {
                    let __tape = __alloc::boxed::Box::into_raw(__alloc::boxed::Box::new(($4))).cast::<()>();
                    let __value = $5;
                    $6
                }
            }
            #[repr(C)]
            struct __Gradients<$7>($7);
            unsafe extern "C-unwind" fn __reverse<$0 $8>($2 $9 __tape: *mut ()) -> __Gradients<$7> {
                unsafe {
                    let ($10) = *__alloc::boxed::Box::from_raw(__tape.cast::<($11)>());
                    $12
                    let $13 = __conjure::<__G>()($14 $15);
                    $16
                    __Gradients($17)
                }
            }"#,
            shape.generics,
            shape.primal_bound,
            self.parameters("$1: $0,", "$1: *mut $0, $2: *mut $0, $3: usize, _: usize,"),
            self.either("__Pair<*mut (), __R>", "*mut ()"),
            kept(&|input| input.fill("__slice($1, $3).to_vec(),")),
            shape.call,
            self.either("__Pair(__tape, __value)", "__tape"),
            list(floats().map(|input| input.name("T"))),
            bound,
            self.either("__seed: __R,", ""),
            kept(&|input| input.fill("mut $4,")),
            kept(&|input| input.fill("__alloc::vec::Vec<$0>,")),
            shared("let mut $5 = __alloc::vec![<$0 as __Floats>::ZERO; $3];"),
            gradients("$5"),
            given,
            self.either("__seed", ""),
            shared("__add(__slice_mut($2, $3), &$5);"),
            list(floats().map(|input| input.name("sum"))),
        );
        let registration = quote!(
            "__enzyme_reverse_rule(
                __primal::<$0 __P> as *const (), __augmented::<$0 __P> as *const (), __reverse::<$0 __G> as *const (),
            );",
            shape.arguments
        );
        Part { functions, bound, parameter: quote!("_: __G,"), registration }
    }
}

/// What the generated functions share.
struct Shape {
    generics: TokenStream,
    arguments: TokenStream,
    result: TokenStream,
    primal_bound: TokenStream,
    call: TokenStream,
}

/// What one mode's rule adds.
struct Part {
    functions: TokenStream,
    bound: TokenStream,
    parameter: TokenStream,
    registration: TokenStream,
}
