// --level=O0 --tape=checkpoint --arithmetic=strict: wrong: forward, n 3, steps 2, a b out at 0 404 808: result of lane 0 is -1.1559255288450372, not -1.1215491003534164
#include "program.h"

static real f240(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = a[1];
  for (int i4 = n - 1; i4 >= 0; i4--) global[i4] = (global[i4 + 1] * (u * u));
  for (int i3 = 0; i3 < n; i3++) {
    global[(i3 + 1) % n] += 0.2 * (cos(fmin(z[i3], z[i3])) - 0.3 * cos(out[index[i3]]));
    v += 0.2 * sin(fabs(z[i3] * z[i3]) + atan(a[n]));
  }
  {
    real total8 = 0;
    for (int i5 = 0; i5 < n; i5++) {
      for (int j6 = 0; j6 < n; j6++) global[j6] = (fmin(z[i5], a[2 * i5]) * (w[n - 1 - j6] + s));
      for (int k7 = 0; k7 < n; k7++) total8 += 0.1 * (0.7 * global[k7] + 0.2 * (c[k7 + 2] * s));
    }
    u += (0.7 * total8 + 0.2 * exp(-fabs(z[1])));
  }
  return (u + v);
}
PLAIN(240)
DERIVATIVE(forward240, KEEP(3, __enzyme_fwddiff3((void *)f240, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_dup, x->s, d[0].s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse240, KEEP(2, __enzyme_autodiff2((void *)f240,
    enzyme_memory_budget, 500,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(240, 2, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
