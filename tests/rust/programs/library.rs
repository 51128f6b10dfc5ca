// The standard library inside a differentiated function.
mod check;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

fn main() {
    check_all! {
        fn adaptors(x) {
            let pairs = x.windows(2).map(|w| w[0] * w[1]).chain(x.chunks_exact(3).map(|c| c.iter().product()));
            pairs.enumerate().skip(1).step_by(2).scan(0.0, |sum, (i, v)| { *sum += v; Some(*sum * i as f64) }).sum()
        }
        fn extremes(x) {
            let largest = x.iter().copied().max_by(f64::total_cmp).unwrap();
            largest * x.iter().copied().fold(f64::INFINITY, f64::min) + x[0].clamp(0.0, 1.0) * x[1].signum()
        }
        fn methods(x) {
            x[0].hypot(x[1]) + x[2].powf(x[3]) + x[4].atan2(x[5]) + x[0].mul_add(x[1], x[2]).tanh()
                + x[3].sin_cos().1.cbrt() + x[5].rem_euclid(x[0]) + x[4].asinh().recip() + x[2].log(3.0).exp_m1()
        }
        fn shortcut(x) {
            if x[0] == 0.9 { x[0] * x[0] } else { x[0].powi(2) }
        }
        fn moved(x) {
            let mut v = x.to_vec();
            v.swap(0, 3);
            v.reverse();
            v.rotate_left(2);
            v.retain(|&x| x > -1.0);
            v.iter().fold(0.0, |y, x| 0.5 * y * y + x)
        }
        fn shared(x) {
            let total = Rc::new(RefCell::new(1.0));
            let handles = vec![total.clone(); 2];
            x.iter().zip(handles.iter().cycle()).for_each(|(x, handle)| *handle.borrow_mut() *= x.cos());
            total.take()
        }
        fn locked(x) {
            let total = std::sync::Mutex::new(1.0);
            x.iter().for_each(|x| *total.lock().unwrap() *= x);
            total.into_inner().unwrap()
        }
        fn queued(x) {
            let mut queue: VecDeque<f64> = x.iter().copied().collect();
            while queue.len() > 1 {
                let product = queue.pop_front().unwrap().sin() * queue.pop_front().unwrap();
                queue.push_back(product);
            }
            queue[0]
        }
        fn printed(x) {
            let label = format!("{:.2}", x[0]);
            eprintln!("{label} {}", x[1].to_string());
            assert!(x[2] > 0.0, "{} is negative", x[2]);
            x[0] * x[1]
        }
        fn boxed_closures(x) {
            let (a, b) = (x[0], x[1]);
            let steps: Vec<Box<dyn Fn(f64) -> f64>> = vec![Box::new(move |y| a * y), Box::new(move |y| (b * y).sin())];
            steps.iter().fold(x[2], |y, step| step(y))
        }
    }
    println!("ok");
}
