use enzyme::autodiff_reverse;

#[autodiff_reverse(d_f, Duplicated, Active)]
fn f(x: &[f64]) -> f64 {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::scope(|s| {
        s.spawn(move || sender.send(x[0] * x[1]).unwrap());
        receiver.recv().unwrap()
    })
}

fn main() {
    d_f(&[1.0, 2.0], &mut [0.0; 2], 1.0);
}
