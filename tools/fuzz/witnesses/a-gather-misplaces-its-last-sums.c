// --level=O2 --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.6543716368080714, not 1.6502663300335629
#include "program.h"

static real f41(PARAMETERS) {
  real u = s, v = a[1];
  u = (u * log(1.5 + sin(v)));
  {
    real *u6 = (real *)malloc((n + 4) * sizeof(real));
    for (int i7 = 0; i7 < n + 4; i7++) u6[i7] = a[i7];
    real *now3 = w, *next4 = u6;
    for (int t1 = 0; t1 < steps; t1++) {
      for (int i2 = 0; i2 < n; i2++) next4[i2 + 1] = (0.3 * now3[i2] + 0.4 * now3[i2 + 1] + 0.25 * now3[i2 + 2]);
      {
        real total11 = next4[0];
        for (int i8 = 0; i8 < n; i8++) {
          real x12 = u, y13 = 0.4;
          for (int j9 = 0; j9 < n; j9++) if (j9 % 2) total11 += 0.1 * (cos(y13) - 0.3 * (w[j9] * x12));
          for (int j9 = 0; j9 < n; j9++) y13 = fmin(y13, (((real)0.8 * next4[i8]) + (v - x12)));
          total11 += 0.1 * ((x12 + y13) * (a[i8] * v));
        }
        u += 0.5 * (tanh(total11) * (c[1] * out[1]));
      }
      memcpy(now3, next4, (n + 2) * sizeof(real));
    }
    for (int i15 = 0; i15 < n; i15++) v += 0.2 * sin(now3[i15] + (out[i15] + (real)0.24));
    free(u6);
  }
  return (u + v);
}
PLAIN(41)
DERIVATIVE(forward41, )
DERIVATIVE(reverse41, KEEP(1, __enzyme_autodiff1((void *)f41,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(41, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
