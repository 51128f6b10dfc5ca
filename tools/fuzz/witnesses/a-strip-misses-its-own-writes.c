// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 20, steps 1, a b out at 3 0 9: directional derivative of lane 0 is 2.6313126803797862, not 2.6278545967752374
#include "program.h"

static real f102(PARAMETERS) {
  real u = (real)0, v = (real)0;
  for (int i5 = 0; i5 < n; i5++) {
    real x6 = 0.7 * sqrt(1 + square(b[index[i5]] * b[index[i5 + 1] + 1]));
    real x7 = 0.7 * (b[index[i5 + 1] + 1] / (1.5 + square(a[2 * i5])));
    real x8 = 0.7 * (0.5 * x6 - 0.4 * b[index[i5 + 1] + 1]);
    real x9 = 0.7 * (x6 + 0.3 * (s < s ? w[i5 + 1] : b[i5]));
    real x10 = 0.7 * (a[2 * i5] / (1.5 + square(fabs(s))));
    real x11 = 0.7 * ((v * w[i5]) * w[i5 + 1]);
    real x12 = 0.7 * sqrt(1 + square(fmax(v, 0.1037) * x11));
    real x13 = 0.7 * (x9 + 0.3 * fmax(a[i5], 0.1037));
    a[2 * i5] += 0.1 * (v + 0.3 * x11);
    a[index[i5]] += 0.1 * (through_bits(b[i5]) * x12);
  }
  return (u + v);
}
PLAIN(102)
DERIVATIVE(forward102, )
DERIVATIVE(reverse102, KEEP(1, __enzyme_autodiff1((void *)f102,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(102, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
