// --level=O2 --tape=tuned --arithmetic=fused --disable=inline: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.27655078897805391, not 0.3131232731121637
#include "program.h"

static real f348(RESTRICT_PARAMETERS) {
  real u = s, v = (real)0;
  {
    real *sums2 = (real *)malloc((n + 4) * sizeof(real));
    real *rows3 = (real *)malloc((n * n + 1) * sizeof(real));
    #pragma omp parallel for
    for (int i0 = 0; i0 < n; i0++) {
      for (int j1 = 0; j1 < n; j1++) rows3[i0 * n + j1] = c[j1] * a[i0 * n + j1];
      sums2[i0] = 0;
      for (int j1 = 0; j1 < n; j1++) sums2[i0] += 0.1 * sin(rows3[i0 * n + j1 * j1 % n]);
    }
    for (int i4 = 0; i4 < n; i4++) v += 0.2 * (cos(sums2[i4]) - 0.3 * b[2 * i4]);
    free(sums2);
    free(rows3);
  }
  return (u + v);
}
PLAIN(348)
DERIVATIVE(forward348, )
DERIVATIVE(reverse348, KEEP(1, __enzyme_autodiff1((void *)f348,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(348, 0, 1, SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
