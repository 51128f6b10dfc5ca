//! Weighted least-squares fit of a polynomial: Horner's rule for each sample, few parameters, much data.
mod bench;

use enzyme::autodiff_reverse;
use std::hint::black_box;

/// C compilers fuse the multiplication and the addition unasked.
fn polynomial(coefficients: &[f64], t: f64) -> f64 {
    coefficients.iter().rev().fold(0.0, |value: f64, &c| value.mul_add(t, c))
}

#[autodiff_reverse(gradient, Duplicated, Const, Const, Const, Active)]
fn chi_squared(coefficients: &[f64], t: &[f64], y: &[f64], sigma: &[f64]) -> f64 {
    let residuals = t.iter().zip(y).zip(sigma).map(|((&t, y), sigma)| (polynomial(coefficients, t) - y) / sigma);
    residuals.map(|residual| residual * residual).sum::<f64>() / t.len() as f64
}

fn main() {
    let (mut data, samples) = (bench::Stream::data(), bench::scaled(250_000));
    let coefficients = data.vector(black_box(24), -1.0, 1.0);
    let (t, sigma) = (data.vector(samples, -1.0, 1.0), data.vector(samples, 0.5, 1.5));
    let y: Vec<f64> =
        t.iter().zip(&sigma).map(|(t, sigma)| (3.0 * t).sin() + sigma * data.uniform(-0.1, 0.1)).collect();
    bench::run(
        "coefficients",
        &coefficients,
        |c| chi_squared(c, &t, &y, &sigma),
        |c, dc| {
            black_box(gradient(c, dc, &t, &y, &sigma, 1.0));
        },
    );
}
