// --level=O2 --tape=tuned --arithmetic=default --disable=inline: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -nan, not -0.31893984456801139
#include "program.h"

static real f2500541(PARAMETERS) {
  real u = (real)0.7, v = a[1];
  {
    real p8 = v, q9 = (real)0.7;
    for (int i7 = 0; i7 < n; i7++) {
      v += 0.2 * p8 * (real)0.7;
      real room = spent_root(n - 1.5 - i7 + 0.2 / (1 + square(p8)));
      q9 = 0.3 * q9 + 0.1 * room * q9;
      p8 = 0.3 * p8 + 0.1 * room * ((real)0.7 / (1.5 + square(q9)));
    }
  }
  return u + v;
}
PLAIN(2500541)
DERIVATIVE(forward2500541, )
DERIVATIVE(reverse2500541, KEEP(1, __enzyme_autodiff1((void *)f2500541,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(2500541, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
