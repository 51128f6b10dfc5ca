//! Recovers an epidemic's rates from noisy counts. Run it with `cargo enzyme run`.

use epidemic::Model;

fn main() {
    let truth = Model { log_contact: 0.5f64.ln(), log_recovery: 0.15f64.ln() };
    let noise = |day: usize| 1.0 + 0.05 * (2.4 * day as f64).sin();
    let observed: Vec<f64> = truth.infected(60).iter().enumerate().map(|(day, share)| share * noise(day)).collect();

    let guess = Model { log_contact: 0.3f64.ln(), log_recovery: 0.1f64.ln() };
    let fitted = guess.fitted(&observed);
    println!("misfit   {:.4} (was {:.4})", fitted.misfit(&observed), guess.misfit(&observed));
    println!("contact  {:.3} (truth {:.3})", fitted.log_contact.exp(), truth.log_contact.exp());
    println!("recovery {:.3} (truth {:.3})", fitted.log_recovery.exp(), truth.log_recovery.exp());
}
