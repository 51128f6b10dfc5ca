// Scoped threads: joined by the scope or by hand, with a lock, and one scope inside another.
use enzyme::autodiff_reverse;
use std::sync::Mutex;
use std::thread;

#[autodiff_reverse(gradient, Duplicated, Active)]
fn f(x: &[f64]) -> f64 {
    let mut y = vec![0.0; x.len()];
    let product = Mutex::new(1.0);
    thread::scope(|s| {
        for (from, to) in x.chunks(2).zip(y.chunks_mut(2)) {
            let product = &product;
            s.spawn(move || {
                to.iter_mut().zip(from).for_each(|(to, from)| *to = from.sin() * x[0]);
                *product.lock().unwrap() *= 1.0 + from[1];
            });
        }
    });
    let squares = thread::scope(|s| {
        let inner = || thread::scope(|s| s.spawn(|| y.iter().map(|v| v * v).collect::<Vec<_>>()).join().unwrap());
        s.spawn(inner).join().unwrap()
    });
    squares.iter().sum::<f64>() * product.into_inner().unwrap()
}

fn main() {
    let x = [0.9, 0.4, 1.2, 0.6, -0.3, 0.1];
    for i in 0..x.len() {
        let (mut dx, mut direction) = ([0.0; 6], [0.0; 6]);
        direction[i] = 1.0;
        let at = |h: f64| f(&std::array::from_fn::<_, 6, _>(|k| x[k] + h * direction[k]));
        let slope = (at(1e-6) - at(-1e-6)) / 2e-6;
        assert!((gradient(&x, &mut dx, 1.0) - f(&x)).abs() < 1e-12);
        assert!((dx[i] - slope).abs() < 1e-6, "{} is not {slope}", dx[i]);
    }
    println!("ok");
}
