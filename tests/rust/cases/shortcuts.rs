// Shortcuts for zero and one: behind a helper, in an iterator, with an `Option`, and with a message.
use enzyme::{autodiff_forward, autodiff_reverse};

fn nonzero(x: f64) -> Option<f64> {
    if x == 0.0 { None } else { Some(x) }
}

#[autodiff_reverse(d_sparse, Duplicated, Active)]
fn sparse(x: &[f64]) -> f64 {
    let filtered: f64 = x.iter().enumerate().filter(|(_, v)| **v != 0.0).map(|(i, v)| (i + 1) as f64 * v).sum();
    filtered + nonzero(x[0]).map_or(1.0, f64::exp)
}

#[autodiff_forward(t_scaled, Dual, Const, Dual)]
fn scaled(by: f64, x: &[f64]) -> Vec<f64> {
    if by == 1.0 {
        eprintln!("nothing to do for {} entries", x.len());
        return x.to_vec();
    }
    x.iter().map(|x| by * x).collect()
}

#[autodiff_reverse(d_sinc, Active, Active)]
fn sinc(x: f64) -> f64 {
    match x {
        0.0 => 1.0 + x / 4.0,
        _ => x.sin() / x,
    }
}

fn main() {
    let mut dx = [0.0; 3];
    assert_eq!(d_sparse(&[0.0, 5.0, 0.0], &mut dx, 1.0), 11.0);
    assert_eq!(dx, [2.0, 2.0, 3.0]);
    assert_eq!(t_scaled(1.0, 1.0, &[2.0, 3.0]), (vec![2.0, 3.0], vec![2.0, 3.0]));
    assert_eq!(d_sinc(0.0, 1.0), (1.0, 0.25));
    println!("ok");
}
