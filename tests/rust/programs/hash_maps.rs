// Active floats in a `HashMap` that grows and is rehashed in place, and in one that is an argument.
mod check;
use enzyme::{autodiff_reverse, shadow_of};
use std::collections::HashMap;

#[autodiff_reverse(d_spring, Duplicated, Active)]
fn spring(p: &mut HashMap<String, f64>) -> f64 {
    *p.get_mut("x").unwrap() *= p["k"];
    p["x"] * p["x"]
}

fn main() {
    check_all! {
        fn assembled(x) {
            let mut entries: HashMap<(usize, usize), f64> = HashMap::new();
            for i in 0..2000 {
                let old = entries.remove(&(i / 3, i % 3 + 40)).or_else(|| entries.remove(&((i / 3).max(15) - 15, i % 3)));
                *entries.entry((i / 3, i % 3)).or_default() += x[i % 6] * x[i % 5] + 0.5 * old.unwrap_or(0.0).sin();
            }
            entries.iter().map(|(key, value)| (key.1 + 1) as f64 * value * value).sum()
        }
    }
    let entries = [("k", 3.0), ("x", 2.0), ("a", 0.0), ("b", 0.0), ("c", 0.0)].map(|(name, x)| (name.to_string(), x));
    let mut p = HashMap::from(entries.clone());
    let mut dp = shadow_of!(&p);
    assert_eq!((d_spring(&mut p, &mut dp, 1.0), dp["k"], dp["x"]), (36.0, 24.0, 36.0));

    std::panic::set_hook(Box::new(|_| ()));
    assert!(std::panic::catch_unwind(move || d_spring(&mut p, &mut HashMap::from(entries), 1.0)).is_err());
    println!("ok");
}
