// The functions of the `libm` crate, which take floats apart, have the rules of their names.
#[path = "../programs/check.rs"]
mod check;
use libm::*;

#[enzyme::autodiff_reverse(d_single, Active, ActiveOnly)]
fn single(x: f32) -> f32 {
    expf(x) + sincosf(x).0 + lgammaf_r(x + 1.0).0 + modff(x).0 + frexpf(x + 8.0).0
}

fn main() {
    check_all! {
        fn elementary(x) {
            sin(x[0]) * exp(x[1]) + pow(x[2], x[3]) * log1p(x[4]) + atan2(x[5], cbrt(x[0])) + sqrt(fabs(x[1]))
                + erf(x[2]) * tgamma(x[3]) + jn(2, x[4]) + hypot(x[5], floor(3.0 * x[0])) + ldexp(tanh(x[1]), 3)
        }
        fn pairs(x) {
            let ((s, c), (fraction, whole), (mantissa, exponent)) = (sincos(x[0]), modf(4.0 * x[1]), frexp(9.0 * x[2]));
            s * c * c + fraction * whole + mantissa * f64::from(exponent) + lgamma_r(x[3]).0 + remquo(x[5], x[4]).0
        }
    }
    assert!((d_single(0.0, 1.0) - (3.0625 - 0.577_215_7)).abs() < 1e-5);
    println!("ok");
}
