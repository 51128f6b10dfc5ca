// A shadow gets its own nodes of a constant map or list, and its own share of an `Rc` in a cell.
use enzyme::autodiff_reverse;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::RefCell;
use std::collections::{BTreeMap, LinkedList};
use std::rc::Rc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

static LIVE: AtomicIsize = AtomicIsize::new(0);
struct Counting;
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LIVE.fetch_add(layout.size() as isize, Relaxed);
        System.alloc(layout)
    }
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size() as isize, Relaxed);
        System.dealloc(block, layout)
    }
}
#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[derive(Default)]
struct Solver {
    x: f64,
    table: BTreeMap<String, f64>,
    log: LinkedList<String>,
}

#[autodiff_reverse(d_adopt, Duplicated, Const, Const, Active)]
fn adopt(solver: &mut Solver, table: BTreeMap<String, f64>, log: LinkedList<String>) -> f64 {
    solver.table = table;
    solver.log = log;
    solver.log.push_back(format!("{} entries", solver.table.len()));
    solver.x * solver.x
}

type Slot = RefCell<Rc<usize>>;

#[autodiff_reverse(d_choose, Duplicated, Const, Active, Active)]
fn choose(slots: &[Rc<Slot>; 2], next: &Rc<usize>, x: f64) -> f64 {
    *slots[0].borrow_mut() = next.clone();
    x * **slots[1].borrow() as f64
}

fn nodes() {
    let (mut solver, mut shadow) = (Solver { x: 3.0, ..Solver::default() }, Solver::default());
    for size in [200, 0, 3] {
        let table = (0..size).map(|k| (format!("key {k}"), 1.5)).collect();
        d_adopt(&mut solver, &mut shadow, table, (0..size).map(|k| k.to_string()).collect(), 1.0);
        assert!(shadow.table.keys().eq(solver.table.keys()) && shadow.table.values().all(|x| *x == 0.0));
        assert!(shadow.log.iter().rev().eq(solver.log.iter().rev()) && shadow.log.len() == size + 1);
        let texts = |it: &Solver| it.table.keys().chain(&it.log).map(|text| text.as_ptr()).collect::<Vec<_>>();
        assert!(texts(&solver).iter().zip(texts(&shadow)).all(|(own, twin)| *own != twin));
    }
    assert_eq!(shadow.x, 18.0);
}

fn shares() {
    let (old, new) = (Rc::new(1), Rc::new(2));
    let twice = || Rc::new(RefCell::new(old.clone()));
    let (slots, shadows) = (twice(), twice());
    let (slots, mut shadows) = ([slots.clone(), slots], [shadows.clone(), shadows]);
    for _ in 0..2 {
        assert_eq!(d_choose(&slots, &mut shadows, &new, 5.0, 1.0), (10.0, 2.0));
        assert_eq!((Rc::strong_count(&old), Rc::strong_count(&new), **shadows[1].borrow()), (1, 3, 2));
    }
}

fn main() {
    let before = LIVE.load(Relaxed);
    nodes();
    shares();
    assert_eq!(LIVE.load(Relaxed), before);
    println!("ok");
}
