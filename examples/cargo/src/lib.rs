//! An epidemic model, and the gradient of its distance from counted cases.

use enzyme::autodiff_reverse;

const STEPS_A_DAY: u32 = 8;

/// Rates are a day. They are kept as logarithms, so that no step of the fit can make one negative.
#[derive(Clone, Copy, Debug, Default)]
pub struct Model {
    pub log_contact: f64,
    pub log_recovery: f64,
}

impl Model {
    /// The infected share of the population on each day, by the SIR equations.
    pub fn infected(&self, days: usize) -> Vec<f64> {
        let (contact, recovery, dt) = (self.log_contact.exp(), self.log_recovery.exp(), 1.0 / STEPS_A_DAY as f64);
        let (mut susceptible, mut infected) = (0.999, 0.001);
        let mut history = Vec::new();
        for _ in 0..days {
            history.push(infected);
            for _ in 0..STEPS_A_DAY {
                let new_cases = dt * contact * susceptible * infected;
                susceptible -= new_cases;
                infected += new_cases - dt * recovery * infected;
            }
        }
        history
    }

    /// The mean squared error of the logarithms.
    #[autodiff_reverse(d_misfit, Duplicated, Const, Active)]
    pub fn misfit(&self, observed: &[f64]) -> f64 {
        let predicted = self.infected(observed.len());
        predicted.iter().zip(observed).map(|(p, o)| (p / o).ln().powi(2)).sum::<f64>() / observed.len() as f64
    }

    /// Gradient descent, with a step that grows until it overshoots.
    pub fn fitted(mut self, observed: &[f64]) -> Self {
        let mut step = 0.01;
        for _ in 0..500 {
            let mut gradient = Model::default();
            let misfit = self.d_misfit(&mut gradient, observed, 1.0);
            let next = Model {
                log_contact: self.log_contact - step * gradient.log_contact,
                log_recovery: self.log_recovery - step * gradient.log_recovery,
            };
            (self, step) = if next.misfit(observed) < misfit { (next, 1.2 * step) } else { (self, 0.5 * step) };
        }
        self
    }
}

#[test]
fn gradient_matches_a_central_difference() {
    let (model, observed) = (Model { log_contact: -1.0, log_recovery: -2.0 }, [0.001, 0.002, 0.003, 0.005]);
    let mut gradient = Model::default();
    model.d_misfit(&mut gradient, &observed, 1.0);
    let at = |h: f64| Model { log_contact: model.log_contact + h, ..model }.misfit(&observed);
    assert!((gradient.log_contact - (at(1e-6) - at(-1e-6)) / 2e-6).abs() < 1e-7);
}
