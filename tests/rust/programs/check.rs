#![allow(dead_code)]

/// Central difference of `f` at 0.
pub fn slope(f: impl Fn(f64) -> f64) -> f64 {
    (f(1e-6) - f(-1e-6)) / 2e-6
}

/// Purely relative, or zero would pass for any small derivative.
#[track_caller]
pub fn close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-6 * want.abs(), "got {got}, want {want}");
}

/// Compares a derivative of `f`, called as reverse mode generates it, with central differences.
#[track_caller]
pub fn gradient(f: fn(&[f64]) -> f64, df: fn(&[f64], &mut [f64], f64) -> f64) {
    let (x, mut dx) = ([0.9, -0.4, 1.2, 0.6, 0.3, -1.1], [0.0; 6]);
    close(df(&x, &mut dx, 1.0), f(&x));
    for i in 0..x.len() {
        close(dx[i], slope(|h| f(&std::array::from_fn::<_, 6, _>(|k| if k == i { x[k] + h } else { x[k] }))));
    }
}

/// Defines each function with its derivative, and checks that.
#[macro_export]
macro_rules! check_all {
    ($(fn $name:ident($x:ident) $body:block)*) => {$({
        #[enzyme::autodiff_reverse(derivative, Duplicated, Active)]
        fn $name($x: &[f64]) -> f64 $body
        check::gradient($name, derivative);
    })*};
}
