/* A file that includes this and then a kernel runs `hand_gradient` in place of the kernel's marker, on the same
 * data and under the same check. */
#include "bench.h"

static double hand_gradient(void);
#define bench_run(primal, gradient) bench_run(primal, hand_gradient)

/* An author may order sums freely, as the compilers that this is compared with do for derivatives. */
#define ANY_ORDER _Pragma("clang fp reassociate(on)")
