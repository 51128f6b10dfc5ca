
// `cargo enzyme` adds this to rayon-core's module `join`, and renames the crate's own function to `join_in_pool`.
// A derivative cannot follow work through the pool, so in one each join is a POSIX thread's start and join.

/// Runs two closures, perhaps in parallel, and returns both results.
pub fn join_context<A, B, RA, RB>(oper_a: A, oper_b: B) -> (RA, RB)
where
    A: FnOnce(FnContext) -> RA + Send,
    B: FnOnce(FnContext) -> RB + Send,
    RA: Send,
    RB: Send,
{
    if enzyme::is_differentiated() {
        enzyme::fork(oper_a, oper_b)
    } else {
        join_in_pool(oper_a, oper_b)
    }
}

mod enzyme {
    use super::FnContext;
    use std::ffi::c_void;
    use std::mem::{ManuallyDrop, MaybeUninit};
    use std::ptr::{null, null_mut};
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    type Start = unsafe extern "C" fn(*mut c_void) -> *mut c_void;

    extern "C" {
        fn pthread_create(thread: *mut usize, attributes: *const c_void, start: Start, argument: *mut c_void) -> i32;
        fn pthread_join(thread: usize, result: *mut *mut c_void) -> i32;
    }

    /// In the copies that are differentiated, its calls are replaced by `true`.
    #[inline(never)]
    pub(super) fn is_differentiated() -> bool {
        false
    }

    static FORKS: AtomicUsize = AtomicUsize::new(0);

    #[repr(C)]
    struct Half<F, R> {
        work: ManuallyDrop<F>,
        result: MaybeUninit<R>,
    }

    impl<F: FnOnce(FnContext) -> R, R> Half<F, R> {
        fn new(work: F) -> Self {
            Half { work: ManuallyDrop::new(work), result: MaybeUninit::uninit() }
        }

        fn address(&mut self) -> *mut c_void {
            (self as *mut Self).cast()
        }

        /// A panic aborts, since the other half may still use the caller's frame.
        unsafe extern "C" fn run(address: *mut c_void) -> *mut c_void {
            let half = &mut *address.cast::<Self>();
            half.result.write(ManuallyDrop::take(&mut half.work)(FnContext::new(false)));
            null_mut()
        }
    }

    pub(super) fn fork<A, B, RA, RB>(a: A, b: B) -> (RA, RB)
    where
        A: FnOnce(FnContext) -> RA + Send,
        B: FnOnce(FnContext) -> RB + Send,
    {
        let (mut a, mut b, mut thread) = (Half::new(a), Half::new(b), 0);
        // A parallel iterator makes two pieces for each of the pool's threads.
        let threads = crate::current_num_threads();
        let forks = (FORKS.fetch_add(1, Relaxed) + 1 < 2 * threads) & (threads > 1);
        // SAFETY: each half runs once, and has ended before its result is read. In a derivative the start cannot fail.
        unsafe {
            if forks {
                pthread_create(&mut thread, null(), Half::<B, RB>::run, b.address());
            } else {
                FORKS.fetch_sub(1, Relaxed);
            }
            Half::<A, RA>::run(a.address());
            if forks {
                pthread_join(thread, null_mut());
                FORKS.fetch_sub(1, Relaxed);
            } else {
                Half::<B, RB>::run(b.address());
            }
            (a.result.assume_init(), b.result.assume_init())
        }
    }
}
