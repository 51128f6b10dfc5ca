// --level=O0 --tape=tuned --arithmetic=fused --disable=nests: wrong: split, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is 2.2416857534501178, not 2.2427764586652725
#include "program.h"

static real f816(PARAMETERS) {
  real u = s, v = (real)0;
  {
    real total6 = s;
    for (int i3 = 0; i3 < n; i3++) {
      real x7 = a[i3], y8 = 0.4;
      if (v <= 0.45313) x7 = (-(out[i3] - v));
      for (int j4 = 0; j4 < (n < 3 ? n : 3); j4++) x7 = (cos(x7) - 0.3 * (out[n - 1 - j4] - out[i3]));
      for (int j4 = 0; j4 < n; j4++) if (((real)0.24 * out[i3 * n + j4]) >= 0.45313) total6 += 0.1 * (tanh(y8) * (w[2 * j4] + out[0]));
      total6 += 0.1 * (tanh((x7 + y8)) * sin(v));
    }
    u += 0.5 * (0.7 * total6 + 0.2 * (out[n] * out[0]));
  }
  for (int i0 = n - 1; i0 >= 0; i0--) {
    for (int j1 = 0; j1 < n; j1++) w[j1] += 0.05 * b[i0 * n + j1] * out[i0];
  }
  return (u + v * out[3]);
}
PLAIN(816)
DERIVATIVE(forward816, )
DERIVATIVE(reverse816, Half half = __enzyme_augmentfwd((void *)f816,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    __enzyme_reverse0((void *)f816,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0,
    half.tape))

struct Program programs[] = {
  PROGRAM(816, 0, 1, RETURNS_PRIMAL | MAY_ALIAS | SPLIT),
  {0}};
