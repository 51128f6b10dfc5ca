// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 4, steps 3, a b out at 0 404 808: directional derivative of lane 0 is 0.60326632286935711, not 0.353359052625285
#include "program.h"

static __attribute__((noinline)) real pure9_0(real t) {
  const int n = 2;
  return (((t - t) / (1 + square(sqrt(1 + square(t))))) + sin(t));
}
static real f9(PARAMETERS) {
  real u = s, v = a[1];
  {
    real old2 = b[n];
    w[2] -= 0.2 * tanh(((real)0.51 - b[2]));
    u += 0.3 * (old2 * cos(c[0]));
  }
  {
    int k1 = 0;
    do {
      w[1] = 0;
    } while (++k1 < 5 && n > 3);
  }
  return sin(u + v + pure9_0(s));
}
PLAIN(9)
DERIVATIVE(forward9, )
DERIVATIVE(reverse9, for (int row = 0; row < 2; row++) {
    before_row(row);
    KEEP(1, __enzyme_autodiff1((void *)f9,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));
    })

struct Program programs[] = {
  PROGRAM(9, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
