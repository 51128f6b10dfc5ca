//! The harness of the Rust kernels. It draws the same numbers as `bench.h`, and prints in the same form.

use std::hint::black_box;
use std::time::{Duration, Instant};

const STEP: f64 = 2e-4;
const TOLERANCE: f64 = 1e-6;
const PATIENCE: Duration = Duration::from_millis(600);

pub struct Stream(u64);

impl Stream {
    pub fn data() -> Self {
        Self(2024)
    }

    fn direction() -> Self {
        Self(977)
    }

    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * ((self.0 >> 11) as f64 / (1u64 << 53) as f64)
    }

    #[allow(dead_code)]
    pub fn vector(&mut self, count: usize, low: f64, high: f64) -> Vec<f64> {
        (0..count).map(|_| self.uniform(low, high)).collect()
    }
}

/// An element of the input, as its floats in the order of the C struct.
pub trait Floats: Copy + Default {
    fn floats(&mut self) -> impl Iterator<Item = &mut f64>;
}

impl Floats for f64 {
    fn floats(&mut self) -> impl Iterator<Item = &mut f64> {
        std::iter::once(self)
    }
}

/// `size` times the program's argument.
pub fn scaled(size: usize) -> usize {
    let multiplier = std::env::args().nth(1).map_or(1.0, |text| text.parse().expect("a work multiplier"));
    black_box((size as f64 * multiplier).round().max(1.0) as usize)
}

/// Checks the gradient along one direction against central differences, then times it and the function.
pub fn run<T: Floats>(
    name: &str,
    input: &[T],
    mut primal: impl FnMut(&mut [T]) -> f64,
    mut gradient: impl FnMut(&mut [T], &mut [T]),
) {
    let mut displaced = |step: f64| {
        let (mut values, mut direction) = (input.to_vec(), Stream::direction());
        values.iter_mut().flat_map(T::floats).for_each(|value| *value += step * direction.uniform(-1.0, 1.0));
        primal(&mut values)
    };
    let (inner, outer) = (displaced(STEP) - displaced(-STEP), displaced(2.0 * STEP) - displaced(-2.0 * STEP));
    let difference = (8.0 * inner - outer) / (12.0 * STEP);

    let (primal_s, _) = time(input, |values, _| {
        black_box(primal(values));
    });
    let (gradient_s, mut shadow) = time(input, &mut gradient);
    let mut direction = Stream::direction();
    let terms: Vec<f64> = shadow.iter_mut().flat_map(T::floats).map(|d| *d * direction.uniform(-1.0, 1.0)).collect();
    let (slope, norm) = (terms.iter().sum::<f64>(), terms.iter().map(|term| term * term).sum::<f64>().sqrt());
    let error = (slope - difference).abs() / difference.abs().max(norm);
    println!("last call, {name}: gradient {slope:e}, difference {difference:e}, error {error:.1e}");
    assert!(error <= TOLERANCE, "the gradient is wrong");
    println!("primal_s={primal_s:.6} gradient_s={gradient_s:.6}");
}

/// The least time of a call, and the shadow after the last one.
fn time<T: Floats>(input: &[T], mut call: impl FnMut(&mut [T], &mut [T])) -> (f64, Vec<T>) {
    let (mut values, mut shadow) = (input.to_vec(), input.to_vec());
    let (begun, mut best) = (Instant::now(), f64::INFINITY);
    for _ in (0..40).take_while(|&repeat| repeat < 3 || begun.elapsed() < PATIENCE) {
        values.copy_from_slice(input);
        shadow.fill(T::default());
        let start = Instant::now();
        call(black_box(&mut values), black_box(&mut shadow));
        best = best.min(start.elapsed().as_secs_f64());
    }
    (best, shadow)
}
