// `shadow_of!` and `zero!` clear every float that a value owns, and nothing else.
#![deny(warnings)]
use enzyme::{autodiff_reverse, shadow_of, zero};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
enum Node {
    Leaf(f32, u8),
    Fork(Box<[Node]>),
}

#[derive(Clone, Debug, PartialEq)]
struct Model<'a> {
    name: String,
    layers: Vec<([f64; 2], Option<Box<f64>>)>,
    tree: Node,
    queue: VecDeque<f64>,
    sorted: BTreeMap<u8, f64>,
    hashed: HashMap<String, Vec<f64>>,
    cache: RefCell<Vec<f64>>,
    data: &'a [f64],
    labels: Rc<Vec<u32>>,
}

fn model(v: f64) -> Model<'static> {
    let mut queue = VecDeque::with_capacity(5);
    queue.extend([v, 2.0 * v]);
    queue.push_front(3.0 * v);
    Model {
        name: "model".into(),
        layers: vec![([v, v], None), ([v, 4.0 * v], Some(Box::new(v)))],
        tree: Node::Fork([Node::Leaf(v as f32, 7), Node::Fork([].into())].into()),
        queue,
        sorted: (0..150).map(|key| (key, v)).collect(),
        hashed: (0..20).map(|key| (key.to_string(), vec![v; key])).collect(),
        cache: RefCell::new(Vec::with_capacity(4)),
        data: &[10.0],
        labels: Rc::new(vec![3]),
    }
}

#[autodiff_reverse(d_loss, Duplicated, Active)]
fn loss(m: &Model) -> f64 {
    m.layers[1].0[1] * m.queue[0] + m.queue[2] * m.data[0]
}

trait Part {
    fn weight(&self) -> f64;
}

impl Part for Vec<f64> {
    fn weight(&self) -> f64 {
        self[0]
    }
}

fn main() {
    let x = model(1.0);
    let mut dx = shadow_of!(&x);
    for _ in 0..2 {
        assert_eq!((&x, &dx), (&model(1.0), &model(0.0)));
        d_loss(&x, &mut dx, 1.0);
        assert_eq!((dx.layers[1].0, &dx.queue), ([0.0, 3.0], &[4.0, 0.0, 10.0].into()));
        zero!(&mut dx);
    }

    let mut parts: Vec<(Box<dyn Part>, Rc<[f64]>)> = vec![(Box::new(vec![2.0]), [3.0].into())];
    zero!(&mut parts[..]);
    assert_eq!((parts[0].0.weight(), parts[0].1[0]), (0.0, 0.0));

    let shared = Rc::new(5.0);
    assert!(std::panic::catch_unwind(|| shadow_of!(&shared)).is_err() && *shared == 5.0);
    println!("ok");
}
