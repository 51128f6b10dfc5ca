// Ways to write a function. The expansion must add no warning, even to a crate that forbids `unsafe`.
#![forbid(unsafe_code)]
#![deny(warnings)]
mod check;

use check::{close, slope};
use enzyme::{autodiff_forward, autodiff_reverse};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[autodiff_reverse(d_patterns, Duplicated, Const, Active, Active, Active)]
fn patterns(&(a, b): &(f64, f64), _: u8, mut r#in: f64, ref dret: f64) -> f64 {
    r#in *= a;
    if b < 0.0 {
        return 0.0;
    }
    r#in * b * dret
}

// The body names things that the expansion has too.
fn run(x: f64) -> f64 {
    x * x
}
fn dx_0() -> f64 {
    3.0
}
#[autodiff_reverse(d_hygiene, Duplicated, Active)]
fn hygiene(x: &f64) -> f64 {
    run(*x) * dx_0()
}

type Real = f64;
#[autodiff_reverse(d_constant, 0x2u8, Active, Active)]
pub(crate) const fn constant(x: Real) -> Real {
    x * x
}

#[autodiff_forward(t_foreign, Dual, DualOnly)]
extern "C" fn foreign(x: f64) -> f64 {
    x * x
}

#[autodiff_reverse(d_counted, Active, Active)]
fn counted(x: f64) -> f64 {
    static CALLS: AtomicU32 = AtomicU32::new(1);
    x * CALLS.fetch_add(1, Relaxed) as f64
}

#[autodiff_reverse(d_mapped, Const, Duplicated, Active)]
fn mapped(f: impl Fn(f64) -> f64, x: &impl AsRef<[f64]>) -> f64 {
    x.as_ref().iter().map(|&x| f(x)).sum()
}

#[autodiff_reverse(d_optional, Active, Duplicated, Const)]
fn optional<F: Copy + Into<Option<f64>>>(x: f64, out: &mut (f64, F)) -> Option<u8> {
    out.0 = x * out.1.into()?;
    Some(7)
}

macro_rules! define {
    ($visibility:vis $name:ident, $derivative:ident, $x:ident: $ty:ty, $body:block) => {
        #[autodiff_reverse($derivative, Duplicated, Active)]
        $visibility fn $name($x: $ty) -> f64 $body
    };
}
define!(generated, d_generated, x: &[f64], { x[0] * x[1] });

trait Potential {
    #[autodiff_reverse(force, Const, Active, ActiveOnly)]
    #[autodiff_reverse(d_energy, Duplicated, Const, Active)]
    fn energy(&self, x: f64) -> f64;
}
struct Well(f64);
impl Potential for Well {
    fn energy(&self, x: f64) -> f64 {
        self.0 * x * x
    }
}
impl Well {
    #[autodiff_forward(t_into_depth, Dual, Dual)]
    fn into_depth(mut self: Box<Self>) -> f64 {
        self.0 *= self.0;
        self.0
    }
}

fn main() {
    let mut pair = (0.0, 0.0);
    assert_eq!(d_patterns(&(2.0, 3.0), &mut pair, 0, 5.0, 7.0, 1.0), (210.0, 42.0, 30.0));
    assert_eq!(pair, (105.0, 70.0));

    let mut dx = 0.0;
    assert_eq!((d_hygiene(&2.0, &mut dx, 1.0), dx), (12.0, 12.0));
    assert_eq!(d_constant(3.0, 2.0), (9.0, [12.0, 12.0]));
    assert_eq!(t_foreign(3.0, 1.0), 6.0);
    assert_eq!([counted(1.0), d_counted(1.0, 1.0).1, counted(1.0)], [1.0, 2.0, 3.0]);

    let (rate, mut dx) = (0.5, [0.0; 2]);
    d_mapped(|x| (rate * x).sin(), &[1.0, 2.0], &mut dx, 1.0);
    close(dx[1], slope(|h| (rate * (2.0 + h)).sin()));

    let mut seed = (1.0, 0.0);
    assert_eq!((d_optional(2.0, &mut (0.0, 3.0), &mut seed), seed), ((Some(7), 3.0), (0.0, 2.0)));

    let mut dx = [0.0; 2];
    assert_eq!((d_generated(&[2.0, 3.0], &mut dx, 1.0), dx), (6.0, [3.0, 2.0]));

    let (object, mut shadow): (&dyn Potential, _) = (&Well(3.0), Well(0.0));
    assert_eq!(object.force(2.0, 1.0), 12.0);
    assert_eq!((Well(3.0).d_energy(&mut shadow, 2.0, 1.0), shadow.0), (12.0, 4.0));
    assert_eq!(Box::new(Well(3.0)).t_into_depth(Box::new(Well(1.0))), (9.0, 6.0));
    println!("ok");
}
