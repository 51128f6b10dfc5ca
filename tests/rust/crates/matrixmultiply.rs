// Has the name and the signatures of the crate, and a body that cannot be differentiated.
macro_rules! product {
    ($name:ident, $real:ty) => {
        pub unsafe fn $name(
            m: usize, k: usize, n: usize, alpha: $real,
            a: *const $real, rsa: isize, csa: isize,
            b: *const $real, rsb: isize, csb: isize,
            beta: $real, c: *mut $real, rsc: isize, csc: isize,
        ) {
            assert!((m < 2 || rsc != 0) && (n < 2 || csc != 0), "the entries of the result must lie apart");
            for (i, j) in (0..m as isize).flat_map(|i| (0..n as isize).map(move |j| (i, j))) {
                let terms = (0..k as isize).map(|l| *a.offset(i * rsa + l * csa) * *b.offset(l * rsb + j * csb));
                let entry = c.offset(i * rsc + j * csc);
                let old = if beta == 0.0 { 0.0 } else { beta * *entry };
                *entry = std::hint::black_box(alpha * terms.sum::<$real>() + old);
            }
        }
    };
}
product!(sgemm, f32);
product!(dgemm, f64);
