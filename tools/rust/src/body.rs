//! The body of a derivative: one call of an Enzyme marker, which the link step replaces.
//!
//! The Rust ABI cannot be mapped back to parameters. So each argument, each shadow and the result is put in a slot,
//! and the marker differentiates a thunk that takes a thin pointer to each. The thunk's debug info gives their types.

use crate::context;
use crate::function::Function;
use crate::request::{Activity::*, Mode};
use crate::signature::{Derivative, Input};
use crate::tokens::*;
use crate::types::{is_float, Pointer};
use proc_macro::{Delimiter, Ident, Span, TokenStream, TokenTree};

/// The link step defines none of these, it removes their uses. Without it, their names say what went wrong.
pub const DECLARATIONS: &str = r#"
    unsafe extern "C-unwind" {
        fn __enzyme_autodiff_build_with_cargo_enzyme(thunk: *const (), ...);
        fn __enzyme_fwddiff_build_with_cargo_enzyme(thunk: *const (), ...);
        fn __enzyme_require_float_build_with_cargo_enzyme(thunk: *const (), slot: i32);
        fn __enzyme_fit_shadow_build_with_cargo_enzyme(
            thunk: *const (), slot: i32, primal: *const (), shadow: *mut (), misfit: *mut Misfit,
        ) -> i32;
        fn __enzyme_zero_for_autodiff_build_with_cargo_enzyme(thunk: *const (), slot: *mut (), misfit: *mut Misfit) -> i32;
        fn __enzyme_weigh_for_autodiff_build_with_cargo_enzyme(
            typed: *const (), value: *const (), seed: *const (), sum: *mut f64,
        ) -> i32;
        static enzyme_memory_budget_build_with_cargo_enzyme: i32;
        static enzyme_const_build_with_cargo_enzyme: i32;
        static enzyme_dup_build_with_cargo_enzyme: i32;
        static enzyme_width_build_with_cargo_enzyme: i32;
    }"#;

/// `enzyme_py/driver/rust/shadows` writes the functions that fill in a `Misfit` and return its code.
pub const MISFIT: &str = r#"
    #[repr(C)]
    struct Misfit { primal: usize, shadow: usize, place: *const u8, place_length: usize }

    #[cold]
    #[track_caller]
    unsafe fn __misfit(name: &str, code: i32, found: &Misfit) -> ! {
        let place = unsafe {
            ::core::str::from_utf8_unchecked(::core::slice::from_raw_parts(found.place, found.place_length))
        };
        match code {
            1 => ::core::panic!(
                "the shadow of `{0}` is shorter than `{0}`{1}: its length is {2}, and must be at least {3}",
                name, place, found.shadow, found.primal,
            ),
            2 => ::core::panic!("the shadow of `{0}` holds another enum variant than `{0}`{1}", name, place),
            3 => ::core::panic!("the shadow of `{0}` holds another type behind `dyn` than `{0}`{1}", name, place),
            4 => ::core::panic!("the shadow of `{0}` has another capacity or head than `{0}`{1}", name, place),
            5 => ::core::panic!(
                "the shadow of `{0}` has another size or stride than `{0}`{1}: it is {2}, and must be {3}",
                name, place, found.shadow as isize, found.primal as isize,
            ),
            6 => ::core::panic!("the shadow of `{0}` is not a tree of the same nodes as `{0}`{1}", name, place),
            7 => ::core::panic!("cannot zero `{0}`{1}: its `Rc` or `Arc` is shared, perhaps with the primal", name, place),
            9 => ::core::panic!("the shadow of `{0}` has its keys in other places than `{0}`{1}: make it with `shadow_of!`", name, place),
            _ => ::core::panic!("cannot zero `{0}`{1}: the type behind `dyn` is not known here", name, place),
        }
    }"#;

/// The memory that stands for one argument or for the result, and for its shadow in each lane.
struct Slot {
    primal: Ident,
    shadows: Vec<Ident>,
}

impl Slot {
    /// Messages learn a parameter's name from its slot's.
    fn new(index: usize, lanes: usize, input: Option<&Input>) -> Self {
        let shadows = (0..lanes).map(|lane| local(&format!("__shadow{index}_{lane}"))).collect();
        let name = input.map_or("__result".into(), |input| format!("__slot_of_{}", input.name));
        Self { primal: local(&name), shadows }
    }

    fn all(&self) -> impl Iterator<Item = &Ident> {
        [&self.primal].into_iter().chain(&self.shadows)
    }

    fn taken_shadows(&self) -> Vec<TokenStream> {
        self.shadows.iter().map(|shadow| quote!("$0.assume_init()", shadow)).collect()
    }
}

pub fn body(derivative: &Derivative) -> TokenStream {
    let Derivative { function, inputs, output, .. } = derivative;
    let activities = inputs
        .iter()
        .map(|input| input.activity)
        .chain([if is_weighted(derivative) || is_compound(derivative) { Const } else { *output }]);
    let lanes = activities.map(|activity| if activity == Const { 0 } else { derivative.request.width });
    let slots: Vec<Slot> = lanes.enumerate().map(|(index, lanes)| Slot::new(index, lanes, inputs.get(index))).collect();
    let (result, arguments) = (&slots[inputs.len()], &slots[..inputs.len()]);
    let filled: TokenStream = inputs.iter().zip(arguments).map(|(input, slot)| fill_input(input, slot)).collect();
    let gradients = inputs.iter().zip(arguments).filter(|(input, _)| input.activity == Active);
    let returned = derivative.assemble(
        &quote!("__value"),
        result.taken_shadows(),
        gradients.map(|(_, slot)| slot.taken_shadows()).collect(),
        |lanes| quote!("[$0]", list(lanes)),
    );
    // A shadow's type may differ from its primal's in mutability and lifetimes. That of a zeroed slot is inferred.
    let given = |index: usize| inputs.get(index).is_some_and(|input| input.activity != Active);
    let addresses = slots.iter().enumerate().flat_map(|(index, slot)| {
        let shadow = if given(index) { "$0.as_mut_ptr().cast()" } else { "$0.as_mut_ptr()" };
        [quote!("$0.as_mut_ptr()", slot.primal)].into_iter().chain(slot.shadows.iter().map(|name| quote!(shadow, name)))
    });
    let types = (0..inputs.len()).map(type_parameter).collect::<Vec<_>>();
    // Items are not hygienic, so all but `__typed` are in a block that the user's code is outside of.
    quote!(
        "fn __typed<$0 R, F: ::core::ops::FnOnce($0) -> R>($1 _: &::core::mem::MaybeUninit<R>, f: F) -> F { f }
        $2 $3
        let __primal = __typed($4 $5);
        { $6 unsafe { __run(__primal, $7 $10); let __value = $8.assume_init(); $9 } }",
        list(&types),
        list(types.iter().map(|ty| quote!("_: &::core::mem::MaybeUninit<$0>", ty))),
        filled,
        fill_result(derivative, result),
        list(slots.iter().map(|slot| quote!("&$0", slot.primal))),
        closure(function),
        runner(derivative, &slots),
        list(addresses),
        result.primal,
        returned,
        is_compound(derivative).then(|| quote!("&raw const $0", derivative.seed)),
    )
}

/// Whether the result is `Active` and may be more than a float. The link step then writes what weighs it by its seed.
fn is_compound(derivative: &Derivative) -> bool {
    derivative.output.plain() == Active && !derivative.function.result.as_deref().is_some_and(is_float)
}

/// Whether the result's slot holds the seed, and the thunk returns the value times it, which the marker seeds with 1.
/// Nobody can then see the value, so its arithmetic may be reordered or dropped.
fn is_weighted(derivative: &Derivative) -> bool {
    derivative.output == ActiveOnly && derivative.function.result.as_deref().is_some_and(is_float)
}

fn type_parameter(index: usize) -> Ident {
    local(&format!("__T{index}"))
}

fn filled(slot: &Ident, value: &impl ToTokens) -> TokenStream {
    quote!("let mut $0 = ::core::mem::MaybeUninit::new($1);", slot, value)
}

fn zeroed(slot: &Ident) -> TokenStream {
    quote!("let mut $0 = ::core::mem::MaybeUninit::zeroed();", slot)
}

fn fill_input(input: &Input, slot: &Slot) -> TokenStream {
    let shadows: TokenStream = match input.activity.plain() {
        Active => slot.shadows.iter().map(zeroed).collect(),
        Dualv => split_lanes(input, slot),
        _ => slot.shadows.iter().zip(&input.shadows).map(|(slot, shadow)| filled(slot, shadow)).collect(),
    };
    quote!("$0 $1", shadows, filled(&slot.primal, &input.name))
}

/// Lane k of a `Dualv` shadow is its k-th block of the primal's length.
fn split_lanes(input: &Input, slot: &Slot) -> TokenStream {
    let mutable = Pointer::parse(&input.parameter.ty).is_some_and(|pointer| pointer.mutable);
    let split = local(if mutable { "split_at_mut" } else { "split_at" });
    let lane = |shadow| {
        quote!("let (__lane, __rest) = __rest.$0($1.len()); $2", split, input.name, filled(shadow, &quote!("__lane")))
    };
    quote!(
        r#"let __rest = $0;
        ::core::assert!(
            __rest.len() / $1 >= $2.len(),
            "the shadow of `{0}` is shorter than {1} lanes of `{0}`: its length is {2}, and must be at least {3}",
            $3, $1, __rest.len(), $2.len().saturating_mul($1),
        );
        $4"#,
        input.shadows[0],
        slot.shadows.len(),
        input.name,
        input.name.to_string(),
        slot.shadows.iter().map(lane).collect::<TokenStream>(),
    )
}

fn fill_result(derivative: &Derivative, slot: &Slot) -> TokenStream {
    if is_weighted(derivative) {
        return filled(&slot.primal, &derivative.seed);
    }
    let ty = match &derivative.function.result {
        None => quote!("()"),
        Some(ty) if mentions(ty, "impl") || is_punct(&ty[0], '!') => quote!("_"),
        Some(ty) => ty.tokens(),
    };
    let seed = &derivative.seed;
    let shadow = |name| if derivative.request.mode == Mode::Reverse { filled(name, seed) } else { zeroed(name) };
    let shadows: TokenStream = slot.shadows.iter().map(shadow).collect();
    quote!("let mut $0 = ::core::mem::MaybeUninit::<$1>::uninit(); $2", slot.primal, ty, shadows)
}

/// The function as a closure that captures nothing: unlike a nested `fn`, it sees the generics and `Self`.
///
/// If nothing shows whether the function is `f` or `Self::f`, the closure gets a copy of its body.
fn closure(function: &Function) -> TokenStream {
    let body = function.body.as_slice();
    let is_associated = function.is_associated() || context::is_in_trait(function.keyword);
    let (parameters, call) = if is_associated || declares_singletons(body) || function.will_be_wrapped() {
        let in_impl = is_associated || (mentions(body, "Self") && !mentions(body, "impl"));
        let names = list((0..function.parameters.len()).map(|index| local(&format!("__argument{index}"))));
        let path = quote!(if in_impl { "Self::$0" } else { "$0" }, function.name);
        (names.clone(), quote!("$0::<$1>($2)", path, list(function.generic_arguments()), names))
    } else {
        // The link step looks for this variable, to warn if the function turns out to be a trait's.
        let copy = quote!("let __enzyme_copied_body = 0u8; $0", function.body.tokens());
        (list(function.parameters.iter().map(|parameter| &parameter.pattern)), copy)
    };
    let unsafety = function.qualifier("unsafe").map(|_| quote!("unsafe"));
    quote!("|$0| $1 { $2 }", parameters, unsafety, call)
}

/// Whether a copy of the body would be a second `static`, `impl` or exported symbol.
fn declares_singletons(body: &[TokenTree]) -> bool {
    let ends_statement =
        |t: &TokenTree| is_punct(t, ';') || is_group(t, Delimiter::Brace) || is_group(t, Delimiter::Bracket);
    let declares = |tokens: &[TokenTree], index: usize| {
        let before = index.checked_sub(1).map(|before| &tokens[before]);
        match tokens[index].to_string().as_str() {
            "static" => !before.is_some_and(|token| is_punct(token, '\'')),
            "impl" => before.is_none_or(ends_statement),
            word => word == "no_mangle" || word == "export_name",
        }
    };
    let is_ident = |token: &TokenTree| matches!(token, TokenTree::Ident(_));
    at_any_depth(body, &|tokens| (0..tokens.len()).any(|index| is_ident(&tokens[index]) && declares(tokens, index)))
}

/// The items: `__run` checks the shadows and calls the marker. In it the thunk is a constant even in a debug build.
fn runner(derivative: &Derivative, slots: &[Slot]) -> TokenStream {
    let count = derivative.inputs.len();
    let types: Vec<Ident> = (0..=count).map(type_parameter).collect();
    let arguments = quote!("$0 F", list(&types));
    let mut bound = quote!("F: ::core::ops::FnOnce($0) -> $1", list(&types[..count]), types[count]);
    let reads = list(slots[..count].iter().map(|slot| quote!("$0.read()", slot.primal)));
    let value = quote!("::core::mem::MaybeUninit::<F>::uninit().assume_init()($0)", reads);
    let (returned, call) = if is_weighted(derivative) {
        bound.extend(quote!(", $0: ::core::ops::Mul<Output = $0>", types[count]));
        (types[count].tokens(), quote!("$0 * $1.read()", value, slots[count].primal))
    } else if is_compound(derivative) {
        // With the span of the type, the call has its line and column.
        let at = derivative.function.result.as_ref().map_or_else(Span::mixed_site, |ty| ty[0].span());
        let arguments = quote!(
            "__type_of::<$0> as *const (), (&raw const __value).cast(), __seed.cast(), &mut __sum",
            types[count]
        );
        let call = quote!(
            "let (__value, mut __sum) = ($0, 0.0); *__fault = $1; $2.write(__value); __sum",
            value,
            fill("__enzyme_weigh_for_autodiff_build_with_cargo_enzyme($0)", &[arguments], at),
            slots[count].primal,
        );
        (quote!("f64"), call)
    } else {
        (quote!("()"), quote!("$0.write($1)", slots[count].primal, value))
    };
    // Diagnostics name the thunk, so it is called what the function is.
    let mut name = derivative.function.name.clone();
    name.set_span(Span::mixed_site());
    let thunk = quote!("$0::<$1> as *const ()", name, arguments);
    let typed = || slots.iter().zip(&types);
    let tagged = slots.iter().map(|slot| {
        let tag = if slot.shadows.is_empty() { "const" } else { "dup" };
        quote!("&raw const $0, $1", local(&format!("enzyme_{tag}_build_with_cargo_enzyme")), list(slot.all()))
    });
    let width = derivative.request.width;
    let marker = if derivative.request.mode == Mode::Forward { "fwddiff" } else { "autodiff" };
    let compound = |template: &str| is_compound(derivative).then(|| quote!(template, types[count]));
    let budget = derivative.request.memory_budget.as_ref().map(|bytes| {
        quote!(
            "&raw const enzyme_memory_budget_build_with_cargo_enzyme, const { let bytes: usize = $0; bytes },",
            bytes
        )
    });
    quote!(
        "$0 $1
        fn __type_of<T>(_: *mut T) {}
        unsafe fn $13<$2>($3 $14) -> $5 where $4 {
            const { ::core::assert!(::core::mem::size_of::<F>() == 0) };
            unsafe { $6 }
        }
        #[inline(always)]
        #[track_caller]
        unsafe fn __run<$2>(_: F, $7 $15) where $4 {
            let mut __fault = 0i32;
            unsafe { $8 $9($10, $11 $18 $12 $16) }
            $17
        }",
        quote!(DECLARATIONS),
        quote!(MISFIT),
        arguments,
        list(typed().map(|(slot, ty)| quote!("$0: *mut $1", slot.primal, ty))),
        bound,
        returned,
        call,
        list(typed().flat_map(|(slot, ty)| slot.all().map(move |name| quote!("$0: *mut $1", name, ty)))),
        checks(derivative, slots, &thunk),
        local(&format!("__enzyme_{marker}_build_with_cargo_enzyme")),
        thunk,
        (width > 1).then(|| quote!("&raw const enzyme_width_build_with_cargo_enzyme, $0 as i64,", width)),
        tagged.collect::<TokenStream>(),
        name,
        compound("__seed: *const $0, __fault: *mut i32"),
        compound("__seed: *const $0"),
        compound("&raw const enzyme_const_build_with_cargo_enzyme, __seed, &raw const enzyme_const_build_with_cargo_enzyme, &raw mut __fault"),
        compound(r#"::core::assert!(__fault == 0, "the seed holds another variant or length than the result");"#),
        budget,
    )
}

/// What only the link step can judge, as it knows the types: is an `Active` plain data, and does each shadow fit?
fn checks(derivative: &Derivative, slots: &[Slot], thunk: &TokenStream) -> TokenStream {
    let mut checks = TokenStream::new();
    for (index, (input, slot)) in derivative.inputs.iter().zip(slots).enumerate() {
        let ty = &input.parameter.ty;
        if input.activity == Active && !is_float(ty) {
            // With the span of the type, the call has its line and column.
            let call = "__enzyme_require_float_build_with_cargo_enzyme($0, $1);";
            checks.extend(fill(call, &[thunk.clone(), index.tokens()], ty[0].span()));
            // A gradient starts as its argument with every float zero, so that integers and variants are valid.
            checks.extend(slot.shadows.iter().map(|shadow| {
                quote!(
                    r#"const { ::core::assert!(!::core::mem::needs_drop::<$0>(), "Active can not be used for a type that must be dropped") };
                    $2.copy_from_nonoverlapping($1, 1);
                    let mut __found = Misfit { primal: 0, shadow: 0, place: "".as_ptr(), place_length: 0 };
                    __enzyme_zero_for_autodiff_build_with_cargo_enzyme(__type_of::<$0> as *const (), $2.cast(), &mut __found);"#,
                    type_parameter(index),
                    slot.primal,
                    shadow,
                )
            }));
        }
        for shadow in slot.shadows.iter().filter(|_| input.activity != Active && !is_float(&input.parameter.ty)) {
            checks.extend(quote!(
                r#"let mut __found = Misfit { primal: 0, shadow: 0, place: "".as_ptr(), place_length: 0 };
                let __code = __enzyme_fit_shadow_build_with_cargo_enzyme($0, $1, $2.cast(), $3.cast(), &mut __found);
                if __code != 0 { __misfit($4, __code, &__found) }"#,
                thunk,
                index,
                slot.primal,
                shadow,
                input.name.to_string(),
            ));
        }
    }
    checks
}
