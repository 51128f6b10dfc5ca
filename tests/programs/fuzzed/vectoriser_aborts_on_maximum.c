// --level=preoptimised --tape=checkpoint: breaks-the-tool: the process died, or ran for 300 seconds
#include "program.h"

static real f2875(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    real total6 = (real)0.7;
    for (int i5 = 0; i5 < n; i5++) {
      real term7 = (sin(out[index[i5]]) + (a[i5] * (real)0.7));
      total6 = fmax(total6, term7);
    }
    v += 0.2 * total6;
  }
  return (u + v);
}
PLAIN(2875)
DERIVATIVE(forward2875, )
DERIVATIVE(reverse2875, KEEP(1, __enzyme_autodiff1((void *)f2875,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(2875, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
