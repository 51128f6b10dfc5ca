//! Sparse Jacobians and Hessians: growth, a fixed pattern, further parameters, and a panic.
use enzyme::{dense_jacobian, sparse_hessian, sparse_jacobian};

struct Mesh {
    edges: Vec<(usize, usize)>,
}

#[sparse_jacobian(Flows)]
fn flows(x: &[f64], y: &mut [f64], mesh: &Mesh, scale: f64, scratch: &mut Vec<f64>) {
    scratch.clear();
    scratch.extend(x.iter().map(|x| scale * x));
    for (y, &(from, to)) in y.iter_mut().zip(&mesh.edges) {
        *y = scratch[from] * x[to];
    }
}

#[dense_jacobian(d_limits)]
fn limits(x: &[f64], y: &mut [f64]) {
    for (y, pair) in y.iter_mut().zip(x.windows(2)) {
        *y = pair[0] * pair[1];
    }
}

#[sparse_hessian(Lagrangian, limits)]
fn cost(x: &[f64]) -> f64 {
    x[0].powi(3)
}

fn main() {
    let (x, mut scratch) = ([1.0, 2.0, 3.0], Vec::new());
    let (line, other) = (Mesh { edges: vec![(0, 1), (1, 2)] }, Mesh { edges: vec![(0, 1), (0, 2)] });
    let mut jacobian = Flows::new(3, 2);
    assert_eq!(jacobian.evaluate(&x, &line, 2.0, &mut scratch), Ok(&[4.0, 2.0, 6.0, 4.0][..]));
    assert_eq!((jacobian.starts(), jacobian.columns()), (&[0, 2, 4][..], &[0, 1, 1, 2][..]));
    assert_eq!((jacobian.value(), jacobian.colours()), (&[4.0, 12.0][..], (2, 0)));
    assert_eq!(jacobian.evaluate(&x, &other, 1.0, &mut scratch), Ok(&[2.0, 1.0, 3.0, 0.0, 1.0][..]));

    let mut given = Flows::new(3, 2);
    given.fix(&[(1, 2), (0, 0), (0, 1), (1, 1)]);
    assert_eq!(given.evaluate(&x, &other, 1.0, &mut scratch), Err((1, 0)));
    std::panic::set_hook(Box::new(|_| ()));
    let broken = Mesh { edges: vec![(0, 7)] };
    let attempt = std::panic::AssertUnwindSafe(|| given.evaluate(&x, &broken, 1.0, &mut scratch).is_ok());
    assert!(std::panic::catch_unwind(attempt).is_err());
    drop(std::panic::take_hook());
    assert_eq!(given.evaluate(&x, &line, 1.0, &mut scratch), Ok(&[2.0, 1.0, 3.0, 2.0][..]));

    let mut hessian = Lagrangian::new(3, 2);
    hessian.weigh(0.5, &[7.0, 0.0]);
    assert_eq!(hessian.evaluate(&x), Ok(&[3.0, 7.0, 0.0][..]));
    assert_eq!((hessian.rows(), hessian.columns()), (&[0, 1, 2][..], &[0, 0, 1][..]));

    let (mut y, mut dense) = ([9.0; 2], [9.0; 6]);
    d_limits(&x, &mut y, &mut dense);
    assert_eq!((y, dense), ([2.0, 6.0], [2.0, 1.0, 0.0, 0.0, 3.0, 2.0]));
    println!("ok");
}
