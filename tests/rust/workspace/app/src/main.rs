fn main() {
    assert_eq!(app::d_quartic(2.0, 1.0), (16.0, 32.0));
    assert_eq!(physics::calls(), 1, "the derivative shares the function's statics");
    assert_eq!(app::t_square(3.0f32, 1.0), (9.0, 6.0));
    assert_eq!(app::d_energy(&*physics::wells::harmonic(2.0), |x| 3.0 * x, 1.0, 1.0), 36.0);
    println!("{} {:?}", env!("GREETING"), std::env::args().skip(1).collect::<Vec<_>>());
}
