// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.28742683851609674, not 0.07227710710393101
#include "program.h"

static real f0(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = (real)0;
  {
    real best3 = z[n];
    for (int i2 = 0; i2 < n; i2++) if (z[i2] < best3) best3 = z[i2];
    out[n] += 0.3 * sin(best3 + (0.5 * z[2] + 0.4 * z[2]));
  }
  return (u + v);
}
PLAIN(0)
DERIVATIVE(forward0, )
DERIVATIVE(reverse0, KEEP(1, __enzyme_autodiff1((void *)f0,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(0, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
