// --level=O0 --tape=checkpoint --arithmetic=fused --disable=checkpoint: wrong: split, n 4, steps 3, a b out at 0 404 808: primal cell 405 is 0.019307831595390401, not 0.0091292187505526909
#include "program.h"

static real f1300(PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    real *same2 = n % 3 ? b : a;
    for (int i0 = 0; i0 < n; i0++) {
      real total3 = 0;
      for (int j1 = 0; j1 < n; j1++) total3 += 0.1 * b[j1] * out[1];
      same2[i0] = tanh(total3);
    }
  }
  return (u + v);
}
PLAIN(1300)
DERIVATIVE(forward1300, )
DERIVATIVE(reverse1300, Half half = __enzyme_augmentfwd((void *)f1300,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 1, 1, __enzyme_reverse1((void *)f1300,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0,
    half.tape)))

struct Program programs[] = {
  PROGRAM(1300, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | SPLIT),
  {0}};
