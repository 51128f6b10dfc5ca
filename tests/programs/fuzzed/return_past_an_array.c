// --level=O0 --tape=tuned --arithmetic=fused --disable=separate: crashes: reverse, n 4, steps 3, a b out at 0 404 808: Segmentation fault
#include "program.h"

static real f1103034(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  for (int i0 = 0; i0 < n; i0++) {
    for (long i1 = 0; i1 != n; i1++) {
      {
        real temporary4[n + 4];
        memcpy(temporary4, w, (n + 4) * sizeof(real));
        if (global[i0] < 0.45313 && n > 3) return v;
        for (int i7 = 0; i7 < n; i7++) v += 0.2 * temporary4[i7];
      }
    }
  }
  return (real)0.7;
}
PLAIN(1103034)
DERIVATIVE(forward1103034, )
DERIVATIVE(reverse1103034, KEEP(1, __enzyme_autodiff1((void *)f1103034,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1103034, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
