// Each `//~` line marks the tokens above it that get an error, and gives the start of its message.
#![allow(unused)]
use enzyme::{autodiff_forward, autodiff_reverse, custom_rule, inactive};

#[autodiff_reverse(a, Active)]
    struct NotAFunction;
//~ ^^^^^^^^^^^^^^^^^^^^ autodiff must be applied to function
#[autodiff_reverse(b, Active)]
    const POINTER: fn() = main;
//~ ^^^^^^^^^^^^^^^^^^^^^^^^^^^ autodiff must be applied to function
    #[autodiff_forward]
//~ ^^^^^^^^^^^^^^^^^^^ autodiff requires at least a name and mode
fn no_arguments() {}

#[autodiff_forward(m::c, Dual)]
//~                ^^^^ expected an identifier for the generated function name
#[autodiff_forward("d", Dual)]
//~                ^^^ expected an identifier for the generated function name
#[autodiff_forward(e, 4294967296, Dual)]
//~                   ^^^^^^^^^^ autodiff width must fit u32, but is 4294967296
#[autodiff_forward(f, 0, Dual)]
//~                   ^ autodiff width must be from 1 to 1024, but is 0
#[autodiff_forward(g, -2, Dual)]
//~                   ^^ autodiff width must fit u32, but is -2
#[autodiff_forward(h, None)]
//~                   ^^^^ did not recognize Activity: `None`
#[autodiff_forward(i, Dual, Const, Const)]
//~                         ^^^^^ expected 1 activities, but found 3
#[autodiff_forward(j, Active)]
//~                   ^^^^^^ Active can not be used in Forward Mode
#[autodiff_reverse(k, ActiveOnly)]
//~                   ^^^^^^^^^^ ActiveOnly can not be used for a parameter
fn scalar(x: f64) -> () {}

#[autodiff_reverse(l, Activ, a::Active, "Active")]
//~                   ^^^^^ did not recognize Activity: `Activ`
//~                          ^^^^^^^^^ did not recognize Activity: `a
//~                                     ^^^^^^^^ did not recognize Activity: `"Active"`
#[autodiff_reverse(m, Active, Active)]
//~                   ^^^^^^^^^^^^^^ expected 3 activities, but found 2
#[autodiff_reverse(n, Dual, Const, Duplicated)]
//~                   ^^^^ Dual can not be used in Reverse Mode
//~                                ^^^^^^^^^^ invalid return activity Duplicated in Reverse Mode
#[autodiff_forward(o, Dual, Dual, Active)]
//~                               ^^^^^^ invalid return activity Active in Forward Mode
#[autodiff_forward(p, 2, Dual, Dual, Dualv)]
//~                                  ^^^^^ invalid return activity Dualv with a width above 1
fn product(x: f64, y: f64) -> f64 {
    x * y
}

#[autodiff_reverse(q, Duplicated, DuplicatedOnly, Active, Active, Active, Active)]
fn types(a: Box<f64>, b: Vec<f64>, c: &f64, d: i32, e: (f64, f64)) -> [f64; 2] {
//~         ^^^^^^^^ Duplicated can not be used for this type
//~                      ^^^^^^^^ DuplicatedOnly can not be used for this type
//~                                   ^^^^ Active can not be used for this type
//~                                            ^^^ Active can not be used for this type
    [0.0; 2]
}

#[autodiff_forward(r, 2, Duplicated, Dualv)]
//~                      ^^^^^^^^^^ Duplicated can not be used in Forward Mode
fn both(a: f64, b: &[f64; 2]) {}
//~        ^^^ Duplicated can not be used for this type
//~                ^^^^^^^^^ Dualv can not be used for this type

#[autodiff_forward(s, Dual)]
pub async fn later(x: f64) {}
//~ ^^^^^ autodiff can not be applied to an `async fn`

#[autodiff_forward(product, Dual)]
//~                ^^^^^^^ the name `product` is defined multiple times
fn clash(x: f64) {}

#[autodiff_forward(u, Dual, memory_budget = 64)]
//~                                         ^^ `memory_budget` is for Reverse Mode
#[autodiff_reverse(v, Active, budget = 64)]
//~                           ^^^^^^ expected `memory_budget = ...`
fn budgeted(x: f64) {}

#[custom_rule(Active, Active)]
//~           ^^^^^^^^^^^^^^ a custom rule needs `forward = FUNCTION`
#[custom_rule(Active, forward = main)]
//~           ^^^^^^ expected 2 activities, but found 1
#[custom_rule(Duplicated, Active, forward = main)]
//~           ^^^^^^^^^^ a custom rule takes `Active` for a float
#[custom_rule(Active, Const, reverse = main)]
//~                   ^^^^^ the result of a custom rule must be
fn ruled(x: f64) -> f64 {
    x
}

#[custom_rule(Const, reverse = main)]
//~           ^^^^^ a `&mut` parameter of a custom rule must be `Duplicated`
#[inactive(x)]
//~        ^ `inactive` takes no arguments
fn counted(n: &mut u32) {}

#[inactive]
pub const fn early() {}
//~ ^^^^^ `inactive` can not be applied to a function that is `const`

struct Spring;
impl Spring {
    #[autodiff_reverse(t, Const, Active, Active)]
    fn energy(&self, n: u8) -> f64 {
//~                     ^^ Active can not be used for this type
        0.0
    }
}

// No errors follow from using what was misused.
fn main() {
    product(1.0, 2.0);
    m(1.0, 2.0, 1.0);
    Spring.t(1, 1.0);
}
