// --level=O0 --tape=tuned --arithmetic=native --disable=undo: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 4.929131652159481, not 4.929118846728425
#include "program.h"

static real f72(RESTRICT_PARAMETERS) {
  real u = s, v = a[1];
  for (int i0 = 0; i0 < n; i0++) {
    real x1 = 0.7 * (c[2 * i0] / (1.5 + square(fmax((real)0.47, 0.1037))));
    real x2 = 0.7 * (out[0] + 0.3 * tanh(out[i0 + 1]));
    real x3 = 0.7 * (x2 + 0.3 * x1);
    real x4 = 0.7 * (0.5 * c[2 * i0] - 0.4 * fabs(b[i0 + 2]));
    real x5 = 0.7 * (x4 / (1.5 + square((s * s))));
    real x6 = 0.7 * (x5 * x1);
    real x7 = 0.7 * (0.5 * fmin(v, s) - 0.4 * x2);
    out[0] = 0.3 * out[0] + 0.4 * sqrt(1 + square(x4 * x7));
    out[1] = 0.3 * out[1] + 0.4 * (x4 / (1.5 + square((-c[i0]))));
    out[2] = 0.3 * out[2] + 0.4 * sqrt(1 + square(exp(-fabs(w[i0 + 2])) * sqrt(1 + square(c[i0]))));
  }
  return sin(u + v + ((real)0.5 / (1 + square(w[n]))));
}
PLAIN(72)
DERIVATIVE(forward72, )
DERIVATIVE(reverse72, KEEP(1, __enzyme_autodiff1((void *)f72,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(72, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
