// `Const` workspaces that grow, are swapped and replaced, on their first use and on later ones.
mod check;
use check::{close, slope};
use enzyme::{autodiff_forward, autodiff_reverse};
use std::cell::RefCell;

#[derive(Default)]
struct Solver {
    now: Vec<f64>,
    next: Vec<f64>,
    last: RefCell<Option<Box<f64>>>,
}

impl Solver {
    #[autodiff_reverse(d_run, Const, Duplicated, Active)]
    #[autodiff_forward(t_run, 2, Const, Dual, DualOnly)]
    fn run(&mut self, x: &[f64]) -> f64 {
        self.now.clear();
        self.now.extend(x.iter().map(|x| x.exp()));
        self.now.push(2.0);
        for _ in 0..3 {
            self.next.resize(self.now.len(), 0.0);
            for (i, next) in self.next.iter_mut().enumerate() {
                *next = (self.now[i] * self.now[(i + 1) % self.now.len()]).sin();
            }
            std::mem::swap(&mut self.now, &mut self.next);
        }
        self.next = self.now.iter().map(|v| v * v).collect();
        self.last.replace(Some(Box::new(self.next.iter().sum())));
        **self.last.borrow().as_ref().unwrap() * x[0]
    }
}

fn main() {
    let (mut reverse, mut forward) = (Solver::default(), Solver::default());
    for n in [2, 9, 4] {
        let x: Vec<f64> = (0..n).map(|i| 0.3 - 0.1 * i as f64).collect();
        let along = |v: &[f64]| {
            slope(|h| Solver::default().run(&x.iter().zip(v).map(|(x, v)| x + h * v).collect::<Vec<_>>()))
        };
        let (mut dx, ones) = (vec![0.0; n], vec![1.0; n]);
        reverse.d_run(&x, &mut dx, 1.0);
        close(dx.iter().sum(), along(&ones));
        let [first, second] = forward.t_run(&x, &ones, &x);
        close(first, along(&ones));
        close(second, along(&x));
    }
    println!("ok");
}
