//! Closures that capture active values, with each kind of linear solve.
#![forbid(unsafe_code)]
use enzyme::{autodiff_forward, autodiff_reverse};

/// The sum of the cube roots of `scale * p`.
#[autodiff_reverse(gradient, Duplicated, Active, Const, Active)]
#[autodiff_forward(tangent, Const, Dual, Const, DualOnly)]
fn roots(p: &[f64], scale: f64, has_own: bool) -> f64 {
    let mut x = vec![1.0; p.len()];
    let mut turns = 0;
    let residual = |x: &[f64], r: &mut [f64]| {
        for i in 0..x.len() {
            r[i] = x[i] * x[i] * x[i] - scale * p[i];
        }
    };
    let mut newton = |x: &mut [f64]| {
        for _ in 0..30 {
            turns += 1;
            x.iter_mut().zip(p).for_each(|(x, p)| *x = (2.0 * *x + scale * p / (*x * *x)) / 3.0);
        }
    };
    if has_own {
        enzyme::solve!(&mut x, residual, &mut newton, 1e-12, |x| {
            let diagonal: Vec<f64> = x.iter().map(|x| 3.0 * x * x).collect();
            move |b: &mut [f64], _| b.iter_mut().zip(&diagonal).for_each(|(b, d)| *b /= d)
        });
    } else {
        enzyme::solve!(&mut x, residual, &mut newton, 1e-12);
    }
    assert_eq!(turns, 30);
    x.iter().sum()
}

#[autodiff_reverse(d_limit, Active, ActiveOnly)]
fn limit(a: f32) -> f32 {
    let mut x = [0.0];
    enzyme::fixed_point!(&mut x, |x, next| next[0] = a * x[0] + 1.0, |x| x[0] = 1.0 / (1.0 - a), 1e-5);
    x[0]
}

#[autodiff_forward(curvature, Dual, DualOnly)]
fn slope(a: f32) -> f32 {
    d_limit(a, 1.0)
}

fn main() {
    let close = |got: f64, want: f64| assert!((got - want).abs() < 1e-10, "{got} is not {want}");
    for (n, has_own) in [(3, false), (80, false), (80, true)] {
        let p: Vec<f64> = (0..n).map(|i| 1.0 + i as f64).collect();
        let mut dp = vec![0.0; n];
        let (value, d_scale) = gradient(&p, &mut dp, 2.0, has_own, 1.0);
        close(value, roots(&p, 2.0, has_own));
        close(d_scale, value / 6.0);
        close(tangent(&p, 2.0, 1.0, has_own), value / 6.0);
        p.iter().zip(&dp).for_each(|(p, dp)| close(*dp, (2.0 * p).cbrt() / (3.0 * p)));
    }
    assert_eq!((limit(0.5), slope(0.5), curvature(0.5, 1.0)), (2.0, 4.0, 16.0));
    println!("ok");
}
