// --level=O0 --tape=tuned --arithmetic=default: wrong: forward, n 5, steps 2, a b out at 0 0 0: primal cell 0 is 0.32378154013968768, not 0.32377911899847384
#include "program.h"

static real f22(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = a[1];
  for (int i2 = n - 1; i2 >= 0; i2--)
  for (int j3 = 0; j3 < n; j3++)
  for (int k4 = 0; k4 < n; k4++) a[j3 * n + i2] += 0.02 * out[i2 * n + k4] * w[k4 * n + j3];
  {
    real x5 = z[n], before6;
    do before6 = x5, x5 = x5 > -1.3 ? x5 - 1 : x5;
    while (x5 != before6);
    v += 0.2 * (cos(x5) - 0.3 * w[3]);
  }
  for (int i0 = 0; i0 < n; i0++) {
    real y1 = (z[i0] == -1 ? 0 : z[i0] * z[i0]);
    u += 0.1 * (y1 * atan(w[i0 + 1]));
  }
  return (u + v);
}
PLAIN(22)
DERIVATIVE(forward22, KEEP(1, __enzyme_fwddiff1((void *)f22,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse22, KEEP(1, __enzyme_autodiff1((void *)f22,
    enzyme_memory_budget, 1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(22, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
