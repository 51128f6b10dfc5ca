// The largest parts of the standard library that move floats around.
mod check;

use std::collections::{BTreeMap, HashMap};

fn main() {
    check_all! {
        fn sorted(x) {
            let (mut a, mut b) = (x.to_vec(), x.iter().map(|x| x * x).zip(0u8..).collect::<Vec<_>>());
            a.sort_by(|a, b| a.partial_cmp(b).unwrap());
            b.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            a[1] * a[4] + b[2].0 * b[2].1 as f64
        }
        fn hashed(x) {
            let order: HashMap<usize, usize> = (0..x.len()).map(|i| (i, i * 5 % 6)).collect();
            (0..x.len()).fold(0.0, |y, i| 0.5 * y * y + x[order[&i]])
        }
        fn ordered(x) {
            let map: BTreeMap<usize, f64> = x.iter().enumerate().map(|(i, x)| (i * 5 % 7, x * x)).collect();
            map.values().fold(0.0, |y, x| 0.5 * y * x + x)
        }
    }
    println!("ok");
}
