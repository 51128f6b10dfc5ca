//! The gradient of a product of two matrices over its primal, in processor time: `cargo enzyme run --release`.
use enzyme::autodiff_reverse;
use nalgebra::DMatrix;
use ndarray::Array2;
use std::hint::black_box;

const ORDER: usize = 256;

#[autodiff_reverse(d_with_nalgebra, Duplicated, Duplicated, Active)]
fn with_nalgebra(a: &DMatrix<f64>, b: &DMatrix<f64>) -> f64 {
    (a * b).iter().map(|c| c * c).sum()
}

#[autodiff_reverse(d_with_ndarray, Duplicated, Duplicated, Active)]
fn with_ndarray(a: &Array2<f64>, b: &Array2<f64>) -> f64 {
    a.dot(b).iter().map(|c| c * c).sum()
}

fn microseconds(work: impl FnOnce() -> f64) -> f64 {
    extern "C" {
        fn clock() -> i64;
    }
    let start = unsafe { clock() };
    black_box(work());
    (unsafe { clock() } - start) as f64
}

fn compare(name: &str, primal: impl Fn() -> f64, mut gradient: impl FnMut() -> f64) {
    let (mut plain, mut both) = (f64::MAX, f64::MAX);
    for _ in 0..200 {
        (plain, both) = (plain.min(microseconds(&primal)), both.min(microseconds(&mut gradient)));
    }
    println!("{name}: primal {plain} µs, gradient {both} µs, ratio {:.2}", both / plain);
}

fn main() {
    let entry = |i: usize, j: usize| ((3 * i + j * j) as f64).sin();

    let (a, b) = (DMatrix::from_fn(ORDER, ORDER, entry), DMatrix::from_fn(ORDER, ORDER, |i, j| entry(j, i + 1)));
    let (mut da, mut db) = (DMatrix::zeros(ORDER, ORDER), DMatrix::zeros(ORDER, ORDER));
    d_with_nalgebra(&a, &mut da, &b, &mut db, 0.5);
    assert!((&da - &a * &b * b.transpose()).norm() < 1e-12 * da.norm());
    assert!((&db - a.transpose() * &a * &b).norm() < 1e-12 * db.norm());
    compare("nalgebra", || with_nalgebra(black_box(&a), &b), || d_with_nalgebra(&a, &mut da, &b, &mut db, 1.0));

    let shape = (ORDER, ORDER);
    let a = Array2::from_shape_fn(shape, |(i, j)| entry(i, j));
    let b = Array2::from_shape_fn(shape, |(i, j)| entry(j, i + 1));
    let (mut da, mut db) = (Array2::zeros(shape), Array2::zeros(shape));
    d_with_ndarray(&a, &mut da, &b, &mut db, 0.5);
    let norm = |m: &Array2<f64>| m.mapv(f64::abs).sum();
    assert!(norm(&(&da - &a.dot(&b).dot(&b.t()))) < 1e-12 * norm(&da));
    assert!(norm(&(&db - &a.t().dot(&a).dot(&b))) < 1e-12 * norm(&db));
    compare("ndarray", || with_ndarray(black_box(&a), &b), || d_with_ndarray(&a, &mut da, &b, &mut db, 1.0));
}
