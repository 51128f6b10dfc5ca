// Each line that is marked BLAME has one error, in Rust's words, and no other line has any.
use enzyme::{autodiff_forward, autodiff_reverse};
use std::collections::HashMap;

#[autodiff_reverse(d_threads, Duplicated, Active)]
#[autodiff_forward(t_threads, Dual, Dual)]
fn threads(samples: &[f64]) -> f64 {
    let first = samples[0];
    std::thread::spawn(move || first * first).join().unwrap() // BLAME
}

#[autodiff_reverse(d_bits, Const, Active, Active)]
fn bits(_: usize, weight: f64) -> f64 {
    f64::from_bits(weight.to_bits().rotate_left(3)) * 2.0 // BLAME
}

#[autodiff_reverse(d_rekey, Duplicated, Active)]
fn rekey(map: &mut HashMap<u64, f64>) -> f64 {
    map.remove(&1).unwrap() * map[&2] // BLAME
}

fn main() {
    d_threads(&[], &mut [], 1.0);
    t_threads(&[], &[]);
    d_bits(0, 1.0, 1.0);
    d_rekey(&mut HashMap::new(), &mut HashMap::new(), 1.0);
}
