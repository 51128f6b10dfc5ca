// --level=O2 --tape=checkpoint --arithmetic=fused --disable=checkpoint: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0, not 0.027926378975669183
#include "program.h"

static real f2500084(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    real total6 = (real)0.7;
    for (int i5 = 0; i5 < n; i5++) {
      real term7 = (cos(out[2 * i5]) * b[i5 + 1]);
      total6 = fmin(term7, total6);
    }
    v += 0.2 * total6;
  }
  return (u + v);
}
PLAIN(2500084)
DERIVATIVE(forward2500084, )
DERIVATIVE(reverse2500084, KEEP(1, __enzyme_autodiff1((void *)f2500084,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(2500084, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
