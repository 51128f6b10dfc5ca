// rayon's `join`, and iterators that write, collect and reduce.
use enzyme::{autodiff_forward, autodiff_reverse};
use rayon::prelude::*;

fn tree(x: &[f64]) -> f64 {
    if x.len() == 1 {
        return x[0].sin();
    }
    let (left, right) = x.split_at(x.len() / 2);
    let (left, right) = rayon::join(|| tree(left), || tree(right));
    left * right + left
}

#[autodiff_reverse(gradient, Duplicated, Active)]
#[autodiff_forward(tangent, Dual, Dual)]
fn f(x: &[f64]) -> f64 {
    let mut y: Vec<f64> = (0..x.len()).into_par_iter().map(|i| x[i] * x[0]).collect();
    y.par_iter_mut().zip(x).for_each(|(y, x)| *y = y.cos() * x);
    tree(&y) + y.par_chunks(2).map(|pair| 1.0 + pair[0]).reduce(|| 1.0, |a, b| a * b)
}

fn main() {
    let x: [f64; 11] = std::array::from_fn(|i| (i as f64 + 0.5).sin());
    for i in 0..x.len() {
        let (mut dx, mut direction) = ([0.0; 11], [0.0; 11]);
        direction[i] = 1.0;
        let at = |h: f64| f(&std::array::from_fn::<_, 11, _>(|k| x[k] + h * direction[k]));
        let slope = (at(1e-6) - at(-1e-6)) / 2e-6;
        assert!((gradient(&x, &mut dx, 1.0) - f(&x)).abs() < 1e-12);
        assert!((dx[i] - slope).abs() < 1e-6, "{} is not {slope}", dx[i]);
        assert!((tangent(&x, &direction).1 - slope).abs() < 1e-6);
    }
    println!("ok");
}
