// Values that own memory, passed and returned by value, under an allocator that checks each free; and panics.
use enzyme::{autodiff_forward, autodiff_reverse};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

struct Counting;
static BYTES: AtomicIsize = AtomicIsize::new(0);

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.fetch_add(layout.size() as isize, Relaxed);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.fetch_sub(layout.size() as isize, Relaxed);
        System.dealloc(pointer, layout)
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[autodiff_forward(t_squares, Dual, Const, Dual)]
fn squares(mut x: Vec<f64>, scales: Vec<f64>) -> Vec<f64> {
    x.push(x[0] * x[1]);
    x.iter().zip(scales).map(|(x, scale)| scale * x * x).collect()
}

#[autodiff_reverse(d_pick, Duplicated, Const, Active)]
fn pick(x: &[f64], index: usize) -> f64 {
    let cubes: Vec<f64> = x.iter().map(|x| x.powi(3)).collect();
    cubes[index]
}

#[autodiff_forward(t_slope, Dual, Dual)]
fn slope(x: f64) -> f64 {
    let mut dx = [0.0];
    d_pick(&[x], &mut dx, 0, 1.0);
    dx[0]
}

fn main() {
    let before = BYTES.load(Relaxed);
    let mut x = Vec::with_capacity(7);
    x.extend([2.0, 3.0]);
    assert_eq!(t_squares(x, vec![1.0, 0.0], vec![1.0; 3]), (vec![4.0, 9.0, 36.0], vec![4.0, 0.0, 36.0]));
    let mut dx = [0.0; 2];
    assert_eq!((d_pick(&[2.0, 3.0], &mut dx, 1, 1.0), dx), (27.0, [0.0, 27.0]));
    assert_eq!(t_slope(2.0, 1.0), (12.0, 12.0), "a second derivative");
    assert_eq!(BYTES.load(Relaxed), before);

    assert!(std::panic::catch_unwind(|| d_pick(&[2.0], &mut [0.0], 5, 1.0)).is_err());
    assert_eq!((d_pick(&[2.0, 3.0], &mut dx, 0, 1.0), dx), (8.0, [12.0, 27.0]));
    println!("ok");
}
