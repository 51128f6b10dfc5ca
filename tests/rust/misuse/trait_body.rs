// The first method's derivative cannot see the override, and the build must say so. The others' are right.
use enzyme::autodiff_forward;

trait Law {
    #[autodiff_forward(d_copied, Dual, DualOnly)]
    fn copied(x: f64) -> f64 {
        x
    }

    #[autodiff_forward(d_called, Dual, DualOnly)]
    fn called(x: f64) -> f64
    where
        Self: Sized,
    {
        x
    }
}

struct Square;

impl Law for Square {
    fn called(x: f64) -> f64 {
        x * x
    }
}

#[autodiff_forward(d_free, Dual, DualOnly)]
fn free(x: f64) -> f64 {
    x * x * x
}

fn main() {
    println!("{} {} {}", Square::d_copied(3.0, 1.0), Square::d_called(3.0, 1.0), d_free(3.0, 1.0));
}
