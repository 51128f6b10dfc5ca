// --level=O2 --tape=tuned --arithmetic=default --disable=recompute: wrong: forward, n 3, steps 2, a b out at 0 404 808: result of lane 0 is 0.24896886737530066, not 0.25014384014297558
#include "program.h"

static real pure36_0(real t) {
  const int n = 2;
  return (erf((table[3] - table[3])) + sin(t));
}
static real f36(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real total4 = 0;
    for (int i1 = 0; i1 < n; i1++) {
      for (int j2 = 0; j2 < n; j2++) a[j2] = tanh(sqrt(1 + square(w[1])));
      for (int k3 = 0; k3 < n; k3++) total4 += 0.1 * (tanh(a[k3]) * pure36_0(b[3]));
      a[0] += 0.01 * (++calls % 7) * pure36_0(a[i1]);
    }
    u += (0.7 * total4 + 0.2 * pure36_0(v));
  }
  {
    real *u9 = (real *)malloc((n + 4) * sizeof(real));
    memcpy(u9, a, (n + 4) * sizeof(real));
    real u10[ROW];
    memcpy(u10, a, (n + 4) * sizeof(real));
    real *now7 = u9, *next8 = u10;
    for (int t5 = 0; t5 < steps; t5++) {
      for (int i6 = 0; i6 < n; i6++) next8[i6 + 1] = ((0.3 * now7[i6] + 0.4 * now7[i6 + 1] + 0.25 * now7[i6 + 2]) + 0.1 * (0.7 * now7[i6 + 1] + 0.2 * pure36_0(now7[i6 + 2])));
      v += 0.3 * atan(fmax(s, 0.1037));
      memcpy(now7, next8, (n + 2) * sizeof(real));
    }
    for (int i13 = 0; i13 < n; i13++) v += 0.2 * (cos(now7[i13]) - 0.3 * a[(i13 + 1) % n]);
    free(u9);
  }
  return (u + v);
}
PLAIN(36)
DERIVATIVE(forward36, KEEP(2, __enzyme_fwddiff2((void *)f36,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse36, KEEP(3, __enzyme_autodiff3((void *)f36, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(36, 1, 2, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
