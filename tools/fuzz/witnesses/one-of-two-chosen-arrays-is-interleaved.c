// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.2219321760222634, not 1.2128279665953268
#include "program.h"

static real f5(PARAMETERS) {
  real u = s, v = a[1];
  {
    real u4[n + 4];
    for (int i6 = 0; i6 < n + 4; i6++) u4[i6] = a[i6] * u;
    real *u5 = (real *)calloc(n + 4, sizeof(real));
    real *now2 = u4, *next3 = u5;
    for (int t0 = 0; t0 < steps; t0++) {
      for (int i1 = 0; i1 < n; i1++) next3[i1 + 1] = ((0.3 * now2[i1] + 0.4 * now2[i1 + 1] + 0.25 * now2[i1 + 2]) + 0.1 * (now2[i1 + 1] * (0.6 * v)));
      real *swap = now2;
      now2 = next3;
      next3 = swap;
    }
    for (int i7 = 0; i7 < n; i7++) u += 0.2 * (0.7 * now2[i7] + 0.2 * fabs(a[2]));
    free(u5);
  }
  return (u + v * (a[2] / (1 + square(out[0]))));
}
PLAIN(5)
DERIVATIVE(forward5, KEEP(2, __enzyme_fwddiff2((void *)f5,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse5, KEEP(4, __enzyme_autodiff4((void *)f5, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(5, 1, 3, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
