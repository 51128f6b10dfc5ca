// Fields of a `Duplicated` struct are swapped, replaced and grown, with a seed in every float; constants are stored.
use enzyme::{autodiff_forward, autodiff_reverse};
use std::fmt::Write;
use std::mem;

#[derive(Clone, Debug)]
struct Model {
    u: Vec<f64>,
    next: Vec<f64>,
    history: Vec<Vec<f64>>,
    levels: Box<[f64]>,
    gain: Box<f64>,
    cache: Option<Vec<f64>>,
    table: Vec<f64>,
    log: String,
    notes: Vec<String>,
}

impl Model {
    fn new() -> Self {
        let (u, next, history, table) = (vec![0.5, 0.7], vec![0.2, 0.4], vec![vec![0.3]], vec![0.6]);
        let (levels, gain, cache) = (vec![0.9, 0.1].into(), Box::new(1.3), Some(vec![0.8]));
        Model { u, next, history, levels, gain, cache, table, log: "start".into(), notes: vec![] }
    }

    fn floats(&mut self) -> Vec<&mut [f64]> {
        let mut all = vec![&mut self.u[..], &mut self.next, &mut self.levels, &mut self.table];
        all.extend([std::slice::from_mut(&mut *self.gain), self.cache.as_mut().unwrap()]);
        all.extend(self.history.iter_mut().map(|row| &mut row[..]));
        all
    }

    #[autodiff_reverse(d_step, Duplicated, Const, Active)]
    fn step(&mut self, table: Vec<f64>) -> f64 {
        self.next[0] = self.u[0] * self.u[1] * self.table[0];
        mem::swap(&mut self.u, &mut self.next);
        let scaled = vec![self.next[0] * *self.gain, self.next[1].sin()];
        self.history.push(mem::replace(&mut self.next, scaled));
        self.history[0].push(self.u[0] * self.levels[1]);
        self.levels = Box::new([self.levels[1], self.levels[0] * self.u[1]]);
        self.gain = Box::new(*self.gain * self.history[0][0]);
        let cached = self.cache.take().unwrap();
        self.cache = Some(vec![cached[0] * cached[0]]);
        self.table = table;
        write!(self.log, ", then {} rows of history", self.history.len()).unwrap();
        self.log.push_str(" é");
        self.notes.push(format!("note {}", self.notes.len()));
        self.u[0] * self.next[1] * self.table[0]
    }
}

#[autodiff_forward(t_describe, Dual, Const, Dual)]
fn describe(x: f64, weights: Vec<f64>) -> (Vec<f64>, Result<f64, Box<dyn std::error::Error>>) {
    (weights, if x > 0.0 { Ok(x * x) } else { Err(format!("row {} is negative", 7 + x as i32).into()) })
}

#[autodiff_forward(t_root, Dual, DualOnly)]
fn root(x: f64) -> Result<f64, &'static str> {
    if x > 0.0 { Ok(x.sqrt()) } else { Err("negative") }
}

fn weight(field: usize, i: usize) -> f64 {
    0.3 + 0.25 * field as f64 - 0.1 * i as f64
}

fn main() {
    let (mut model, mut shadow) = (Model::new(), Model::new());
    for _ in 0..3 {
        let mut before = model.clone();
        let sizes: Vec<usize> = before.floats().iter().map(|field| field.len()).collect();
        for (k, field) in shadow.floats().into_iter().enumerate() {
            field.iter_mut().enumerate().for_each(|(i, x)| *x = weight(k, i));
        }
        let objective = |field: usize, index: usize, step: f64| {
            let mut moved = before.clone();
            moved.floats()[field][index] += step;
            let value = moved.step(vec![1.7]);
            let fields = moved.floats();
            let seeded = sizes.iter().enumerate().flat_map(|(k, &size)| (0..size).map(move |i| (k, i)));
            value + seeded.map(|(k, i)| weight(k, i) * fields[k][i]).sum::<f64>()
        };
        model.d_step(&mut shadow, vec![1.7], 1.0);
        assert_eq!((&shadow.log, &shadow.notes), (&model.log, &model.notes));
        for (k, (field, primal)) in shadow.floats().into_iter().zip(model.floats()).enumerate() {
            assert_eq!(field.len(), primal.len());
            for (i, got) in field.iter().enumerate() {
                let was_there = i < sizes.get(k).copied().unwrap_or(0);
                let want = if was_there { (objective(k, i, 1e-6) - objective(k, i, -1e-6)) / 2e-6 } else { 0.0 };
                assert!((got - want).abs() < 1e-6, "field {k}, element {i}: got {got}, want {want}");
            }
        }
    }
    let ((weights, _), (tangents, error)) = t_describe(-2.0, 1.0, vec![3.0, 4.0]);
    assert_eq!((weights, tangents), (vec![3.0, 4.0], vec![0.0; 2]));
    assert!(format!("{error:?}").starts_with("Err("));
    assert_eq!((t_root(4.0, 1.0), t_root(-4.0, 1.0)), (Ok(0.25), Err("negative")));
    println!("ok");
}
