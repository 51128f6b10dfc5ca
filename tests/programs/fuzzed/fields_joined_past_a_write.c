// --level=preoptimised --tape=tuned: wrong: reverse, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is -1.52675632101158, not -0.47207373216237553
#include "program.h"

static real f106464(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  for (int i7 = 0; i7 < n; i7++) w[i7 + 1] = (w[i7 + 1] * (b[n] * b[i7]));
  return (real)0.7;
}
PLAIN(106464)
DERIVATIVE(forward106464, )
DERIVATIVE(reverse106464, KEEP(1, __enzyme_autodiff1((void *)f106464,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(106464, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
