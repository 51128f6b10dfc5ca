// An array inside a struct seems to run over the pointer of the `Vec` beside it.
use enzyme::autodiff_reverse;

struct Chain {
    u: Vec<f64>,
    gains: [f64; 4],
    spare: Vec<f64>,
}

impl Chain {
    #[inline(never)]
    fn step(&mut self, t: usize) {
        self.gains[t % 4] *= 1.001;
        for i in 1..self.u.len() {
            self.spare[i] = self.u[i] + self.gains[i % 4] * (self.u[i - 1] - self.u[i]).sin();
        }
        std::mem::swap(&mut self.u, &mut self.spare);
    }
}

#[autodiff_reverse(d_run, Active, Const, Active)]
fn run(k: f64, n: usize) -> f64 {
    let mut chain = Chain { u: vec![1.0; n], gains: [k, 0.02, k * k, 0.01], spare: vec![0.0; n] };
    for t in 0..20 * n {
        chain.step(t);
    }
    chain.u[n / 2]
}

fn main() {
    let n = std::hint::black_box(9);
    let want = (run(0.1 + 1e-6, n) - run(0.1 - 1e-6, n)) / 2e-6;
    assert!((d_run(0.1, n, 1.0).1 / want - 1.0).abs() < 1e-6);
    println!("ok");
}
