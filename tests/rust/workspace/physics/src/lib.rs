//! A crate that knows nothing of derivatives.
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static CALLS: AtomicU32 = AtomicU32::new(0);

pub trait Field {
    fn potential(&self, x: f64) -> f64;
}

#[inline(never)]
pub fn cube(x: f64) -> f64 {
    CALLS.fetch_add(1, Relaxed);
    x * x * x
}

pub fn calls() -> u32 {
    CALLS.load(Relaxed)
}

/// No derivative calls into this module: only its vtable leads here.
pub mod wells {
    struct Harmonic(f64);

    impl crate::Field for Harmonic {
        fn potential(&self, x: f64) -> f64 {
            self.0 * x * x
        }
    }

    #[inline(never)]
    pub fn harmonic(stiffness: f64) -> Box<dyn crate::Field> {
        Box::new(Harmonic(stiffness))
    }
}
