// Nothing says how many floats lie behind a raw pointer.
#[derive(Clone)]
struct View {
    _start: *const f64,
}

fn main() {
    enzyme::shadow_of!(&vec![View { _start: &1.0 }]);
}
