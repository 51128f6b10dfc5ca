// Constants that are stored in a `Duplicated` struct are freed once by each owner, also after a panic.
use enzyme::autodiff_reverse;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone)]
struct Solver {
    x: f64,
    settings: Rc<Vec<usize>>,
    names: HashMap<usize, String>,
    status: String,
}

#[autodiff_reverse(d_adopt, Duplicated, Const, Const, Active)]
fn adopt(solver: &mut Solver, settings: &Rc<Vec<usize>>, names: HashMap<usize, String>) -> f64 {
    solver.settings = settings.clone();
    solver.names = names;
    solver.x * solver.x
}

#[autodiff_reverse(d_fail, Duplicated, Const, Active)]
fn fail(solver: &mut Solver, step: usize) -> f64 {
    solver.status = format!("step {step}");
    assert!(step < 3);
    solver.x * solver.x
}

fn main() {
    let (old, new) = (Rc::new(vec![1]), Rc::new(vec![2]));
    let mut solver = Solver { x: 3.0, settings: old.clone(), names: HashMap::new(), status: String::new() };
    let mut shadow = Solver { x: 0.0, ..solver.clone() };
    for call in 1..3 {
        d_adopt(&mut solver, &mut shadow, &new, HashMap::from([(call, format!("call {call}"))]), 1.0);
        assert_eq!((Rc::strong_count(&old), Rc::strong_count(&new)), (1, 3));
        assert_ne!(shadow.names[&call].as_ptr(), solver.names[&call].as_ptr());
        assert_eq!((shadow.x, &shadow.names), (6.0 * call as f64, &solver.names));
    }
    std::panic::set_hook(Box::new(|_| ()));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| d_fail(&mut solver, &mut shadow, 7, 1.0))).is_err());
    drop(std::panic::take_hook());
    assert_ne!(shadow.status.as_ptr(), solver.status.as_ptr());
    drop((solver, shadow));
    assert_eq!(Rc::strong_count(&new), 1);
    println!("ok");
}
