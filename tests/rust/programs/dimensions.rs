// The sizes and strides that a derivative relies on must be its shadow's too. Other integers may differ.
use enzyme::{autodiff_forward, autodiff_reverse};
use std::collections::BTreeMap;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::ptr::NonNull;

struct Handle(NonNull<f64>);

struct Buffer {
    start: Handle,
    n: usize,
    room: usize,
    uses: u64,
}

fn buffer(values: &[f64], room: usize, uses: u64) -> Buffer {
    Buffer { start: Handle(NonNull::from(values.to_vec().leak()).cast()), n: values.len(), room, uses }
}

impl Buffer {
    fn values(&self) -> &[f64] {
        unsafe { std::slice::from_raw_parts(self.start.0.as_ptr(), self.n) }
    }
}

struct Model {
    buffers: Vec<Option<Buffer>>,
    first: usize,
}

#[autodiff_reverse(d_squares, Duplicated, Active)]
fn squares(model: &mut Model) -> f64 {
    let buffer = model.buffers[0].as_mut().unwrap();
    buffer.uses += 1;
    buffer.values()[model.first..].iter().map(|x| x * x).sum::<f64>() + buffer.room as f64
}

struct Tensor {
    data: *const f64,
    steps: Vec<isize>,
}

#[autodiff_forward(t_element, Dual, Const, DualOnly)]
fn element(tensor: &Tensor, index: &[isize]) -> f64 {
    unsafe { *tensor.data.offset(index.iter().zip(&tensor.steps).map(|(i, step)| i * step).sum()) }
}

struct Matrix {
    data: Vec<f64>,
    cursor: usize,
    size: (usize, usize),
}

#[autodiff_reverse(d_entry, Duplicated, Active)]
fn entry(m: &Matrix) -> f64 {
    m.data[m.size.1 + m.cursor]
}

#[allow(dead_code)]
struct Strided {
    data: Box<[f64]>,
    strides: [usize; 2],
}

#[autodiff_reverse(inspect, Duplicated)]
fn ignore<T>(_x: &T) {}

#[track_caller]
fn panics<R>(expected: &str, call: impl FnOnce() -> R) {
    let Err(payload) = catch_unwind(AssertUnwindSafe(call)) else { panic!("no panic") };
    let message = payload.downcast::<String>().unwrap();
    assert!(message.contains(expected), "{message}");
}

fn main() {
    let model = |buffer, first| Model { buffers: vec![Some(buffer)], first };
    let (mut x, mut dx) = (model(buffer(&[1.0, 2.0, 3.0], 8, 5), 1), model(buffer(&[0.0; 4], 4, 0), 0));
    assert_eq!(d_squares(&mut x, &mut dx, 1.0), 21.0);
    assert_eq!(dx.buffers[0].as_ref().unwrap().values(), [0.0, 4.0, 6.0, 0.0]);
    panics("another size or stride than `model` at `Buffer.n`: it is 2, and must be 3", || {
        d_squares(&mut x, &mut model(buffer(&[0.0; 2], 8, 6), 1), 1.0)
    });

    let tensor = |data: &'static [f64], steps: [isize; 2]| Tensor { data: data.as_ptr(), steps: steps.into() };
    let (x, v) = (tensor(&[1.0; 4], [2, 1]), &[5.0, 6.0, 7.0, 8.0]);
    assert_eq!(t_element(&x, &tensor(v, [2, 1]), &[1, 0]), 7.0);
    panics("at `Tensor.steps`", || t_element(&x, &tensor(v, [1, 2]), &[1, 0]));

    let matrix = |size, cursor| Matrix { data: vec![0.0; 6], cursor, size };
    panics("at `Matrix.size`", || d_entry(&matrix((2, 3), 1), &mut matrix((3, 2), 1), 1.0));
    for mut dx in [matrix((2, 3), 0), matrix((0, 0), 2)] {
        d_entry(&matrix((2, 3), 1), &mut dx, 1.0);
        assert_eq!(dx.data, [0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
    }
    let strided = |strides| Strided { data: [0.0; 4].into(), strides };
    panics("at `Strided.strides`", || inspect(&strided([1, 2]), &mut strided([2, 1])));
    inspect(&strided([1, 2]), &mut strided([0, 0]));

    let tree = |count: u8, length| (0..count).map(|key| (key, vec![0.0; length])).collect::<BTreeMap<_, _>>();
    inspect(&tree(30, 1), &mut tree(30, 2));
    panics("not a tree of the same nodes", || inspect(&tree(30, 1), &mut tree(29, 1)));
    panics("not a tree of the same nodes", || inspect(&tree(1, 1), &mut tree(0, 1)));
    panics("shorter", || inspect(&tree(30, 2), &mut tree(30, 1)));
    println!("ok");
}
