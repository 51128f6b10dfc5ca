// `Active` parameters and results that are more than a float.
use enzyme::autodiff_reverse;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Body {
    place: [f32; 2],
    id: u8,
    mass: Option<f64>,
}

#[autodiff_reverse(d_moment, Active, Active, Active)]
fn moment(body: Body, arm: (f64, f64)) -> f64 {
    body.mass.unwrap_or(1.0) * (f64::from(body.place[0]) * arm.0 + f64::from(body.place[1]) * arm.1)
}

#[derive(Debug, PartialEq)]
enum Fault {
    Negative(f64),
    Named(String),
}

#[autodiff_reverse(d_loss, Duplicated, Active)]
fn loss(x: &[f64]) -> Result<f64, Fault> {
    let first = *x.first().ok_or_else(|| Fault::Named("empty".into()))?;
    if first < 0.0 { Err(Fault::Negative(first)) } else { Ok(first * first) }
}

#[autodiff_reverse(d_polar, 2, Active, ActiveOnly)]
fn polar(p: [f64; 2]) -> Option<(f64, f32)> {
    (p[0] > 0.0).then(|| (p[0] * p[1], p[1] as f32))
}

#[autodiff_reverse(d_powers, Active, Active)]
fn powers(x: f64) -> Vec<f64> {
    vec![x * x, x * x * x]
}

fn main() {
    let body = Body { place: [2.0, 3.0], id: 7, mass: Some(0.5) };
    let gradient = Body { place: [2.5, 3.5], id: 7, mass: Some(31.0) };
    assert_eq!(d_moment(body, (5.0, 7.0), 1.0), (15.5, gradient, (1.0, 1.5)));
    assert_eq!(d_moment(Body { mass: None, ..body }, (5.0, 7.0), 1.0).1.mass, None);

    let mut dx = [0.0];
    assert_eq!(d_loss(&[-3.0], &mut dx, Ok(1.0)), Err(Fault::Negative(-3.0)));
    assert_eq!(d_loss(&[], &mut [], Ok(1.0)), Err(Fault::Named("empty".into())));
    assert_eq!((d_loss(&[3.0], &mut dx, Ok(2.0)), dx), (Ok(9.0), [12.0]));

    assert_eq!(d_polar([2.0, 3.0], Some((1.0, 10.0))), [[3.0, 12.0]; 2]);
    assert_eq!(d_polar([-2.0, 3.0], Some((1.0, 10.0))), [[0.0; 2]; 2]);
    assert_eq!(d_powers(2.0, vec![1.0, 10.0]), (vec![4.0, 8.0], 124.0));

    std::panic::set_hook(Box::new(|_| ()));
    assert!(std::panic::catch_unwind(|| d_polar([2.0, 3.0], None)).is_err());
    assert!(std::panic::catch_unwind(|| d_powers(2.0, vec![1.0])).is_err());
    println!("ok");
}
