// --level=O2 --tape=tuned --arithmetic=default --disable=checkpoint: wrong: reverse, n 5, steps 2, a b out at 0 0 0: directional derivative of lane 0 is -0.90336099314103391, not -0.91439540134848007
#include "program.h"

static real f34(PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    real *u5 = (real *)calloc(n + 4, sizeof(real));
    real *now2 = out, *next3 = u5;
    for (int t0 = 0; t0 < steps; t0++) {
      for (int i1 = 0; i1 < n; i1++) next3[i1 + 1] = ((0.3 * now2[i1] + 0.4 * now2[i1 + 1] + 0.25 * now2[i1 + 2]) + 0.1 * (tanh(now2[i1 + 1]) * (c[i1] / (1 + square(c[i1 + 2])))));
      for (int i6 = 1; i6 < n; i6 += 2) {
        for (int i7 = 0; i7 < n; i7++) next3[i7] = (tanh(w[i7 + 1]) * a[n - 1 - i7]);
        {
          const real *p8 = (a[index[i6]] - s) <= -0.35297 ? table : b;
          for (int i9 = n - 1; i9 >= 0; i9--) out[i9] = (0.7 * out[i9 + 1] + 0.2 * (c[i9] / (1 + square(s))));
          for (int i10 = 0; i10 < n; i10++) next3[i6 + 2] += 0.1 * w[(int)(2.1 + 1.8 * sin(square(v)))] * p8[i10];
          v += 0.3 * (p8[i6 + 2] * ((real)0.13 * a[i6]));
        }
      }
      real *swap = now2;
      now2 = next3;
      next3 = swap;
    }
    for (int i11 = 0; i11 < n; i11++) v += 0.2 * (0.7 * now2[i11] + 0.2 * (0.5 * c[i11] + 0.4 * w[i11]));
    free(u5);
  }
  return (u + v);
}
PLAIN(34)
DERIVATIVE(forward34, KEEP(2, __enzyme_fwddiff2((void *)f34, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_dup, x->s, d[0].s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse34, KEEP(1, __enzyme_autodiff1((void *)f34,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(34, 2, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
