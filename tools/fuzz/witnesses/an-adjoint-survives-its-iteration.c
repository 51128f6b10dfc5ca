// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.9168118310101139, not 0.15280534835050588
#include "program.h"

static real f7(PARAMETERS) {
  real u = s, v = (real)0;
  {
    real *scratch5 = (real *)malloc((n + 4) * sizeof(real));
    memcpy(scratch5, b, (n + 4) * sizeof(real));
    real total4 = 0;
    for (int i1 = 0; i1 < n; i1++) {
      for (int j2 = 0; j2 < n; j2++) scratch5[j2] += 0.3 * ((out[i1] * c[j2]) * (w[i1] * a[j2]));
      for (int k3 = 0; k3 < n; k3++) total4 += 0.1 * (0.7 * scratch5[k3] + 0.2 * (c[(k3 + 1) % n] - s));
      if (total4 > 0.6) break;
    }
    free(scratch5);
    v += total4;
  }
  return (u + v);
}
PLAIN(7)
DERIVATIVE(forward7, )
DERIVATIVE(reverse7, for (int row = 0; row < 2; row++) {
    before_row(row);
    KEEP(1, __enzyme_autodiff1((void *)f7,
    enzyme_memory_budget, 1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));
    })

struct Program programs[] = {
  PROGRAM(7, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
