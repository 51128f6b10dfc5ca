// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 17, steps 1, a b out at 0 404 0: directional derivative of lane 0 is -2.5429282666852866, not -2.6208105896628791
#include "program.h"

static real f3(PARAMETERS) {
  real u = s, v = (real)0;
  for (int i1 = 0; i1 < n; i1++) {
    out[i1] *= 1 + 0.2 * sin((a[i1 + 1] < w[0] ? square((real)0.83) : (s + out[i1 + 1])));
    v = log(1.5 + sin((out[i1 / 2] * out[i1 + 2])));
  }
  return (u * cos(v));
}
PLAIN(3)
DERIVATIVE(forward3, )
DERIVATIVE(reverse3, KEEP(1, __enzyme_autodiff1((void *)f3,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(3, 0, 1, RETURNS_PRIMAL | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
