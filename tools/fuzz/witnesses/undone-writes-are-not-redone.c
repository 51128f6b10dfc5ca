// --level=O2 --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: primal cell 1212 is -0.12068803872234135, not -0.23006530710846052
#include "program.h"

static real f42(PARAMETERS) {
  real u = s, v = (real)0;
  for (int i12 = 0; i12 < n; i12++) {
    real total14 = 0;
    for (int j13 = 0; j13 < n; j13++) total14 += 0.3 * out[i12 * n + j13] * w[j13];
    w[i12] = (0.7 * total14 + 0.2 * sin(b[i12 / 2]));
  }
  return (u + v);
}
PLAIN(42)
DERIVATIVE(forward42, )
DERIVATIVE(reverse42, KEEP(1, __enzyme_autodiff1((void *)f42,
    enzyme_memory_budget, 500,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(42, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
