//! Overflow-safe log of a sum of exponentials: a maximum, then one long reduction.
mod bench;

use enzyme::autodiff_reverse;

#[autodiff_reverse(gradient, Duplicated, ActiveOnly)]
fn logsumexp(x: &[f64]) -> f64 {
    let largest = x.iter().fold(x[0], |largest, &x| if x > largest { x } else { largest });
    largest + x.iter().map(|x| (x - largest).exp()).sum::<f64>().ln()
}

fn main() {
    let mut data = bench::Stream::data();
    let x: Vec<f64> = (0..bench::scaled(1_000_000)).map(|_| -2.0 * data.uniform(1e-9, 1.0).ln()).collect();
    bench::run("x", &x, |x| logsumexp(x), |x, dx| gradient(x, dx, 1.0));
}
