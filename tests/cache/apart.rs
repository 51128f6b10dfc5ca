use enzyme::autodiff_reverse;

#[autodiff_reverse(d_f, Active, Active)]
fn f(x: f64) -> f64 {
    let terms: Vec<f64> = (1..4).map(|k| k as f64 * x * x).collect();
    terms.iter().sum()
}

fn main() {
    let x: f64 = AT;
    assert_eq!(d_f(x, 1.0).1, 12.0 * x);
    println!("ok");
}
