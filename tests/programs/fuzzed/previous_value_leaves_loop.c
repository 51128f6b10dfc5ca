// --level=O2 --tape=checkpoint: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.0415045285204816, not 0.8352744187265928
#include "program.h"

static real f3765(PARAMETERS) {
  real u = (real)0.7, v = a[1];
  for (int t0 = 0; t0 < steps; t0++) {
    v = u;
    {
      real *temporary1 = (real *)malloc((n + 4) * sizeof(real));
      memcpy(temporary1, b, (n + 4) * sizeof(real));
      for (int i3 = 0; i3 < n; i3++) u += 0.2 * temporary1[i3];
      free(temporary1);
    }
  }
  return u + v;
}
PLAIN(3765)
DERIVATIVE(forward3765, )
DERIVATIVE(reverse3765, KEEP(1, __enzyme_autodiff1((void *)f3765,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(3765, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
