// Custom rules, inactive functions, `stop_gradient!` and the memory budget, all in safe Rust.
#![forbid(unsafe_code)]
mod check;
use check::{close, slope};
use enzyme::{autodiff_forward, autodiff_reverse, custom_rule, inactive, stop_gradient};
use std::hint::black_box;

// `black_box` has no derivative, so nothing here builds unless its rule is used.
#[custom_rule(Active, Const, Active, forward = power_tangent)]
fn power(x: f64, n: i32) -> f64 {
    black_box(x).powi(n)
}

fn power_tangent(x: f64, dx: f64, n: i32) -> (f64, f64) {
    (x.powi(n), f64::from(n) * x.powi(n - 1) * dx)
}

#[autodiff_reverse(d_dot, Duplicated, Duplicated, Active, Active)]
#[custom_rule(Duplicated, Duplicated, Active, Active, forward = dot_tangent, reverse = dot_adjoint)]
fn dot(a: &[f64], b: &[f64], k: f64) -> f64 {
    black_box(k) * a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>()
}

fn dot_tangent(a: &[f64], da: &[f64], b: &[f64], db: &[f64], k: f64, dk: f64) -> (f64, f64) {
    (dot(a, b, k), dot(da, b, k) + dot(a, db, k) + dot(a, b, dk))
}

fn dot_adjoint(a: &[f64], da: &mut [f64], b: &[f64], db: &mut [f64], k: f64, seed: f64) -> f64 {
    for i in 0..a.len().min(b.len()) {
        da[i] += seed * k * b[i];
        db[i] += seed * k * a[i];
    }
    dot(a, b, seed)
}

struct Gain(f64);

impl Gain {
    /// In place, so the reverse rule needs the values that it has overwritten.
    #[custom_rule(Const, Duplicated, forward = Self::square_tangent, reverse = Self::square_adjoint)]
    fn square(&self, u: &mut [f64]) {
        u.iter_mut().for_each(|u| *u *= self.0 * black_box(*u));
    }

    fn square_tangent(&self, u: &mut [f64], du: &mut [f64]) {
        self.square_adjoint(u, du);
        self.square(u);
    }

    fn square_adjoint(&self, u: &mut [f64], du: &mut [f64]) {
        du.iter_mut().zip(u).for_each(|(du, u)| *du *= 2.0 * self.0 * *u);
    }
}

#[custom_rule(Duplicated, Active, Active, Active, reverse = blend_adjoint)]
fn blend(p: &[f32; 2], s: f32, t: f32) -> f32 {
    black_box(p[0] * s + p[1] * t)
}

fn blend_adjoint(p: &[f32; 2], dp: &mut [f32; 2], s: f32, t: f32, seed: f32) -> (f32, f32) {
    *dp = [seed * s, seed * t];
    (seed * p[0], seed * p[1])
}

#[autodiff_reverse(d_blended, Active, ActiveOnly)]
fn blended(x: f32) -> f32 {
    blend(&[x, 2.0 * x], 3.0 * x, 5.0 * x)
}

#[autodiff_reverse(d_model, Duplicated, Const, Active)]
#[autodiff_forward(t_model, Dual, Const, DualOnly)]
fn model(x: &[f64], weights: &[f64]) -> f64 {
    let mut u = x.to_vec();
    let mut total = dot(&[], &[], x[0]);
    for round in 1..3 {
        total += dot(&u, &u, x[1]) + dot(&u, weights, 1.0);
        Gain(0.5 * f64::from(round)).square(&mut u);
        u[0] += power(x[2], 3);
    }
    total * u[0]
}

#[inactive]
fn table(x: &[f64], out: &mut [f64]) -> [f32; 2] {
    out[0] = black_box(x[0]) * 2.0;
    [x[1] as f32, x[2] as f32]
}

#[autodiff_reverse(d_frozen, Duplicated, Active)]
fn frozen(x: &[f64]) -> f64 {
    let mut out = [x[0] * x[0]];
    let [a, b] = table(x, &mut out);
    let [c, d] = stop_gradient!([x[0] as f32, x[1] as f32]);
    x[0] * out[0] + x[1] * f64::from(a * b + c * d) + x[2] * stop_gradient!(x[2] * x[2])
}

#[custom_rule(Duplicated, Active, reverse = threaded_adjoint)]
fn threaded(x: &[f64]) -> f64 {
    std::thread::scope(|s| s.spawn(|| x[0] * x[1]).join().unwrap())
}

fn threaded_adjoint(x: &[f64], dx: &mut [f64], seed: f64) {
    std::thread::scope(|s| drop(s.spawn(|| dx.copy_from_slice(&[seed * x[1], seed * x[0]]))));
}

#[autodiff_reverse(d_lanes, 2, Duplicated, ActiveOnly)]
fn lanes(x: &[f64]) -> f64 {
    threaded(x) * x[0]
}

#[autodiff_reverse(d_orbit, Active, Active, memory_budget = 1 << 10)]
fn orbit(mut x: f64) -> f64 {
    for _ in 0..10_000 {
        x += 1e-4 * x.sin();
    }
    x
}

fn main() {
    let (x, weights, mut dx) = ([0.9, -0.4, 1.2], [2.0, 3.0, 5.0], [0.0; 3]);
    close(d_model(&x, &mut dx, &weights, 1.0), model(&x, &weights));
    for i in 0..3 {
        let along = |h: f64| std::array::from_fn::<_, 3, _>(|k| if k == i { h } else { 0.0 });
        let expected = slope(|h| model(&std::array::from_fn::<_, 3, _>(|k| x[k] + along(h)[k]), &weights));
        close(dx[i], expected);
        close(t_model(&x, &along(1.0), &weights), expected);
    }

    let (mut da, mut db) = ([0.0], [0.0]);
    assert_eq!((d_dot(&[2.0], &mut da, &[3.0], &mut db, 5.0, 1.0), da, db), ((30.0, 6.0), [15.0], [10.0]));
    assert_eq!(d_blended(1.0, 1.0), 26.0);

    dx = [0.0; 3];
    d_frozen(&[1.0, 2.0, 3.0], &mut dx, 1.0);
    assert_eq!(dx, [2.0, 8.0, 9.0]);
    let (mut first, mut second) = ([0.0; 2], [1.0; 2]);
    d_lanes(&[2.0, 3.0], &mut first, &mut second, 1.0);
    assert_eq!((first, second), ([12.0, 4.0], [13.0, 5.0]));
    close(d_orbit(1.0, 1.0).1, slope(|h| orbit(1.0 + h)));
    println!("ok");
}
