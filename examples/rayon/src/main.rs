//! The energy of many damped pendulums, which rayon shares among threads, and its gradient by their first angles.

use enzyme::autodiff_reverse;
use rayon::prelude::*;

fn swing(mut angle: f64) -> f64 {
    let mut speed = 0.0;
    for _ in 0..200 {
        speed -= 0.02 * (libm::sin(angle) + 0.1 * speed);
        angle += 0.02 * speed;
    }
    speed * speed / 2.0 - libm::cos(angle)
}

#[autodiff_reverse(gradient, Duplicated, Active)]
fn energy(angles: &[f64]) -> f64 {
    angles.par_iter().map(|&angle| swing(angle)).sum()
}

fn main() {
    let angles: Vec<f64> = (0..100).map(|i| 0.02 * f64::from(i) - 1.0).collect();
    let mut slopes = vec![0.0; angles.len()];
    println!("energy {:.6}", gradient(&angles, &mut slopes, 1.0));

    let difference = |angle: f64| (swing(angle + 1e-6) - swing(angle - 1e-6)) / 2e-6;
    let errors = angles
        .iter()
        .zip(&slopes)
        .map(|(&angle, slope)| (slope - difference(angle)).abs());
    println!("distance from differences {:.1e}", errors.sum::<f64>());
}
