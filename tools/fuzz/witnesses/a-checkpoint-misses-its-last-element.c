// --level=O0 --tape=checkpoint --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.26951402017498677, not 0.29860355369442804
#include "program.h"

static real f139(RESTRICT_PARAMETERS) {
  real u = s, v = a[1];
  {
    real *begin0 = w, *end1 = w + n;
    for (int t5 = 0; t5 < steps; t5++) {
      for (real *p2 = end1; p2 > begin0; p2--) p2[-1] = (p2[-1] * (a[0] - out[n]));
    }
  }
  {
    real *u11 = (real *)calloc(n + 4, sizeof(real));
    real *now8 = a, *next9 = u11;
    for (int t6 = 0; t6 < steps; t6++) {
      for (int i7 = 0; i7 < n; i7++) next9[i7 + 1] = (0.3 * now8[i7] + 0.4 * now8[i7 + 1] + 0.25 * now8[i7 + 2]);
      for (int i7 = 0; i7 < n; i7++) now8[i7 + 1] = next9[i7 + 1];
    }
    for (int i12 = 0; i12 < n; i12++) v += 0.2 * (0.7 * now8[i12] + 0.2 * (a[2 * i12] + a[2]));
    free(u11);
  }
  return (u + v);
}
PLAIN(139)
DERIVATIVE(forward139, KEEP(2, __enzyme_fwddiff2((void *)f139, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_dup, x->s, d[0].s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse139, KEEP(1, __enzyme_autodiff1((void *)f139,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(139, 2, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED),
  {0}};
