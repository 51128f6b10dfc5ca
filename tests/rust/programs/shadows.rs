// A shadow that does not fit its primal panics before anything is written.
#![allow(dead_code)]
use enzyme::{autodiff_forward, autodiff_reverse};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::rc::Rc;

#[autodiff_reverse(d_sum, Duplicated, Active)]
#[autodiff_reverse(d_sum_twice, 2, Duplicated, Active)]
#[autodiff_forward(t_sum, Dual, Dual)]
#[autodiff_forward(t_sum_packed, 2, Dualv, Dual)]
fn sum(x: &[f64]) -> f64 {
    x.iter().sum()
}

// The check goes by type, whatever the function reads.
#[autodiff_reverse(inspect, Duplicated)]
fn ignore<T: ?Sized>(_x: &T) {}

#[autodiff_reverse(d_grow, Duplicated, Active)]
fn grow(x: &mut Vec<f64>) -> f64 {
    for _ in 0..10 {
        x.push(2.0 * x[x.len() - 1]);
    }
    x[3]
}

struct Layer {
    id: u8,
    weights: Vec<f64>,
}
struct Net {
    layers: [Option<Box<Layer>>; 2],
}
enum Tree {
    Leaf(Box<[f32]>),
    Fork(Vec<Tree>),
}
struct Ring {
    next: RefCell<Option<Rc<Ring>>>,
    values: Rc<[f64]>,
}

trait Part {
    fn weight(&self) -> f64;
}
impl Part for Layer {
    fn weight(&self) -> f64 {
        self.weights[1]
    }
}
impl Part for f64 {
    fn weight(&self) -> f64 {
        *self
    }
}

#[autodiff_reverse(d_weigh, Duplicated, Active)]
fn weigh(part: &dyn Part) -> f64 {
    part.weight()
}

fn layer(length: usize) -> Layer {
    Layer { id: 1, weights: vec![0.0; length] }
}

fn net(length: usize) -> Net {
    Net { layers: [None, Some(Box::new(layer(length)))] }
}

fn tree(length: usize) -> Tree {
    Tree::Fork(vec![Tree::Fork(vec![]), Tree::Leaf(vec![0.0; length].into())])
}

fn ring(length: usize) -> Rc<Ring> {
    let ring = Rc::new(Ring { next: RefCell::new(None), values: vec![0.0; length].into() });
    ring.next.replace(Some(ring.clone()));
    ring
}

#[track_caller]
fn panics<R>(expected: &str, call: impl FnOnce() -> R) {
    let Err(payload) = catch_unwind(AssertUnwindSafe(call)) else { panic!("no panic") };
    let message = payload.downcast::<String>().unwrap();
    assert!(message.contains(expected), "{message}");
}

fn main() {
    let (x, mut dx) = ([1.0, 2.0, 3.0], [0.0; 4]);
    panics("the shadow of `x` is shorter than `x`: its length is 2, and must be at least 3", || {
        d_sum(&x, &mut dx[..2], 1.0)
    });
    panics("shorter than `x`", || d_sum_twice(&x, &mut dx, &mut [], 1.0));
    panics("shorter than `x`", || t_sum(&x, &[1.0]));
    panics("shorter than 2 lanes of `x`: its length is 5, and must be at least 6", || t_sum_packed(&x, &[1.0; 5]));
    assert_eq!(dx, [0.0; 4]);

    panics("shorter than `_x`: its length is 1", || inspect(&vec![1.0; 2], &mut vec![0.0]));
    panics("its length is 0", || inspect(&vec![vec![1.0]; 2], &mut vec![vec![0.0], vec![]]));
    panics("shorter than `_x` at `Layer.weights`: its length is 4, and must be at least 5", || {
        inspect(&net(5), &mut net(4))
    });
    panics("another enum variant than `_x` at `Net.layers`", || inspect(&net(5), &mut Net { layers: [None, None] }));
    panics("at `Leaf.0`", || inspect(&tree(2), &mut tree(1)));
    panics("at `Ring.values`", || inspect(&ring(2), &mut ring(1)));
    panics("at `Layer.weights`", || d_weigh(&layer(2), &mut layer(1), 1.0));
    panics("another type behind `dyn`", || d_weigh(&layer(2), &mut 0.0, 1.0));
    let roomy = || RefCell::new(Vec::<f64>::with_capacity(9));
    panics("another capacity", || inspect(&roomy(), &mut RefCell::new(Vec::new())));
    let queue = |length| VecDeque::from([layer(length)]);
    panics("at `Layer.weights`", || inspect(&queue(2), &mut queue(1)));

    inspect(&net(5), &mut net(6));
    inspect(&tree(2), &mut tree(2));
    inspect(&ring(2), &mut ring(2));
    d_weigh(&layer(2), &mut layer(2), 1.0);
    inspect(&queue(2), &mut queue(2));

    d_sum(&x, &mut dx, 1.0);
    assert_eq!(dx, [1.0, 1.0, 1.0, 0.0], "a longer shadow is fine");

    // The primal has room to grow in place, and the shadow has none.
    let (mut x, mut dx) = (Vec::with_capacity(16), vec![0.0]);
    x.push(1.0);
    assert_eq!((d_grow(&mut x, &mut dx, 1.0), dx[0], dx.len()), (8.0, 8.0, 11));
    println!("ok");
}
