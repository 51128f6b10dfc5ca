// --level=O0 --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.17366873466684643, not -0.13790150971102957
#include "program.h"

static real f145(PARAMETERS) {
  real u = s, v = (real)0;
  {
    real *sums3 = (real *)malloc((n + 4) * sizeof(real));
    real *rows4 = (real *)malloc((n * n + 1) * sizeof(real));
    #pragma omp parallel for schedule(dynamic, 2)
    for (int i1 = 0; i1 < n; i1++) {
      for (int j2 = 0; j2 < n; j2++) rows4[i1 * n + j2] = w[j2] * s;
      sums3[i1] = 0;
      for (int j2 = 0; j2 < n; j2++) sums3[i1] += 0.1 * sin(rows4[i1 * n + j2 * j2 % n]);
    }
    for (int i5 = 0; i5 < n; i5++) v += 0.2 * (0.7 * sums3[i5] + 0.2 * (s * w[i5 / 2]));
    free(sums3);
    free(rows4);
  }
  return (u + v);
}
PLAIN(145)
DERIVATIVE(forward145, KEEP(3, __enzyme_fwddiff3((void *)f145, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_dup, x->s, d[0].s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse145, KEEP(2, __enzyme_autodiff2((void *)f145,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(145, 2, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
