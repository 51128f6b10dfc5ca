use enzyme::autodiff_reverse;

extern "C" {
    fn conductivity(temperature: f64) -> f64;
}

#[autodiff_reverse(d_flux, Active, Active)]
fn flux(temperature: f64) -> f64 {
    temperature * unsafe { conductivity(temperature) }
}

fn main() {
    println!("{:?}", d_flux(1.0, 1.0));
}
