// --level=O2 --tape=tuned --arithmetic=fused: wrong: forward, n 2, steps 5, a b out at 0 404 808: result of lane 0 is 0.099959013868224172, not 0.095111571249659202
#include "program.h"

static real f2371(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0.7, v = (real)0.7;
  {
    real *x2 = (real *)malloc((n + 4) * sizeof(real));
    memcpy(x2, z, (n + 4) * sizeof(real));
    for (int j1 = 0; j1 < n; j1++) {
      if (SHORTCUT(!(x2[j1] < 0 || x2[j1] > 0))) {
      } else {
        for (int i0 = j1 + 1; i0 < n; i0++) x2[i0] -= 0.2 * x2[j1] * (real)0.7;
      }
    }
    for (int i4 = 0; i4 < n; i4++) v += 0.2 * x2[i4];
    free(x2);
  }
  return u + v;
}
PLAIN(2371)
DERIVATIVE(forward2371, KEEP(1, __enzyme_fwddiff1((void *)f2371,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse2371, )

struct Program programs[] = {
  PROGRAM(2371, 1, 0, SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
