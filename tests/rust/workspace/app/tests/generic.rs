#[test]
fn instantiated_in_another_crate() {
    assert_eq!(app::t_square(3.0f64, 2.0), (9.0, 12.0));
}
