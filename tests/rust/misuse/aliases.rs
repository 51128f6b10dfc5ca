use enzyme::autodiff_reverse;

type Count = u32;

#[autodiff_reverse(d_scaled, Active, Active, Active)]
fn scaled(x: f64, n: Count) -> f64 {
    x * n as f64
}

#[autodiff_reverse(d_widened, Active, Active)]
fn widened<T: Into<f64>>(x: T) -> f64 {
    x.into()
}

#[autodiff_reverse(d_first, Active, Active)]
fn first(x: Option<&f64>) -> f64 {
    *x.unwrap()
}

fn main() {
    d_first(None, 1.0);
    println!("{:?} {:?} {:?}", d_scaled(1.0, 2, 1.0), d_widened(1.0f32, 1.0), d_widened(1i8, 1.0));
}
