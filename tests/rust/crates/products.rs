// The rule for `matrixmultiply`, with each operand active, and with strides of every kind.
#[path = "../programs/check.rs"]
mod check;
use check::{close, slope};
use enzyme::{autodiff_forward, autodiff_reverse};
use matrixmultiply::{dgemm, sgemm};

#[autodiff_reverse(d_products, Duplicated, Active)]
#[autodiff_forward(t_products, Dual, DualOnly)]
fn products(x: &[f64]) -> f64 {
    let (mut a, mut c, fixed) = (x.to_vec(), vec![f64::NAN; 4], [1.0, 2.0, 3.0, 4.0]);
    unsafe {
        dgemm(2, 3, 2, x[0], a.as_ptr(), 3, 1, x.as_ptr().add(5), -1, -3, 0.0, c.as_mut_ptr(), 1, 2);
        a.iter_mut().for_each(|a| *a = a.sin());
        dgemm(2, 2, 2, 0.5, a.as_ptr(), 0, 1, fixed.as_ptr(), 2, 1, x[1], c.as_mut_ptr(), 2, 1);
        dgemm(2, 0, 2, 1.0, a.as_ptr(), 1, 1, a.as_ptr(), 1, 1, x[2], c.as_mut_ptr(), 2, 1);
        dgemm(1, 2, 2, 1.0, c.as_ptr(), 2, 1, c.as_ptr(), 1, 2, 2.0, a.as_mut_ptr(), 1, 1);
    }
    a[0] * a[1] + c[3]
}

#[autodiff_forward(t_gradient, Dual, Dual)]
fn gradient(x: &[f64], dx: &mut [f64]) {
    d_products(x, dx, 1.0);
}

#[autodiff_reverse(d_single, Duplicated, Active)]
fn single(x: &[f32; 2]) -> f32 {
    let mut c = 0.0;
    unsafe { sgemm(1, 2, 1, 3.0, x.as_ptr(), 2, 1, x.as_ptr(), 1, 1, 0.0, &mut c, 1, 1) };
    c
}

fn main() {
    check::gradient(products, d_products);
    let (x, v) = ([0.9, -0.4, 1.2, 0.6, 0.3, -1.1], [1.0, 2.0, -1.0, 0.5, 3.0, 0.7]);
    let along = |h: f64| std::array::from_fn::<_, 6, _>(|k| x[k] + h * v[k]);
    close(t_products(&x, &v), slope(|h| products(&along(h))));

    let mut curvature = [0.0; 6];
    t_gradient(&x, &v, &mut [0.0; 6], &mut curvature);
    for i in 0..6 {
        let partial = |h: f64| {
            let mut dx = [0.0; 6];
            gradient(&along(h), &mut dx);
            dx[i]
        };
        close(curvature[i], slope(partial));
    }
    let mut dx = [0.0; 2];
    assert_eq!((d_single(&[1.0, 2.0], &mut dx, 1.0), dx), (15.0, [6.0, 12.0]));
    println!("ok");
}
