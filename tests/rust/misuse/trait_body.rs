// Only the derivative that a macro puts into a trait cannot see the override, and the build must say so.
use enzyme::autodiff_forward;

macro_rules! method {
    ($name:ident, $derivative:ident) => {
        #[autodiff_forward($derivative, Dual, DualOnly)]
        fn $name(x: f64) -> f64 {
            x
        }
    };
}

pub trait Law<T: Copy = [u8; 2]>: Send {
    method!(copied, d_copied);

    #[autodiff_forward(d_called, Dual, Const, DualOnly)]
    #[enzyme::autodiff_reverse(r_called, Active, Const, Active)]
    /* é { */ fn called<N: Into<f64>>(x: f64, n: N) -> f64 {
        // A function in a method's body is no member of the trait.
        #[autodiff_forward(d_inner, Dual, DualOnly)]
        fn inner(x: f64) -> f64 {
            x * x
        }
        d_inner(3.0, 1.0) * x * n.into()
    }
}

struct Square;
struct Plain;

impl Law for Plain {}
impl Law for Square {
    fn called<N: Into<f64>>(x: f64, n: N) -> f64 {
        x * x * n.into()
    }
}

#[autodiff_forward(d_free, Dual, DualOnly)]
fn free(x: f64) -> f64 {
    x * x * x
}

fn main() {
    println!("{} {}", Square::d_copied(3.0, 1.0), d_free(3.0, 1.0));
    println!("{} {} {}", Square::d_called(4.0, 1.0, 2), Square::r_called(4.0, 2, 1.0).1, Plain::d_called(4.0, 1.0, 2));
}
