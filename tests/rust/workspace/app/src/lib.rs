#![no_std]
use enzyme::{autodiff_forward, autodiff_reverse};
use physics::Field;

/// ```
/// assert_eq!(app::d_quartic(2.0, 1.0), (16.0, 32.0));
/// ```
#[autodiff_reverse(d_quartic, Active, Active)]
pub fn quartic(x: f64) -> f64 {
    x * physics::cube(x)
}

#[autodiff_forward(t_square, Dual, Dual)]
pub fn square<T: Copy + core::ops::Mul<Output = T>>(x: T) -> T {
    x * x
}

#[autodiff_reverse(d_energy, Const, Const, Active, ActiveOnly)]
pub fn energy(field: &dyn Field, warp: fn(f64) -> f64, x: f64) -> f64 {
    field.potential(warp(x))
}
