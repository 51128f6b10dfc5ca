// --level=O2 --tape=tuned --arithmetic=native --disable=interleave: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -nan, not 29.305087833546548
#include "program.h"

static real f462(PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    real *same11 = n % 3 ? w : w;
    for (int i9 = 0; i9 < n; i9++) {
      real total12 = 0;
      for (int j10 = 0; j10 < n; j10++) total12 += 0.1 * w[j10] * c[2];
      same11[i9] = tanh(total12);
    }
  }
  {
    real *pairs14 = (real *)malloc((n + 4) * sizeof(real));
    for (int i13 = 0; i13 < n; i13++) pairs14[i13] = a[2 * i13] * b[2 * i13] + a[2 * i13 + 1] * b[2 * i13 + 1];
    for (int i15 = 0; i15 < n; i15++) v += 0.2 * sin(pairs14[i15] + softplus(u));
    free(pairs14);
  }
  {
    real total0 = b[2];
    for (int i1 = 0; i1 < n; i1++) {
      {
        for (int i2 = 0; i2 < n; i2++) {
          {
            real x3 = s, y4 = 0.4;
            real *own5 = (real *)calloc(n + 4, sizeof(real));
            own5[i2 / 2] = (own5[i2 / 2] * (v * y4));
            {
              real p7 = y4, q8 = y4;
              for (int i6 = 0; i6 < n; i6++) {
                y4 += 0.2 * p7 * sqrt(1 + square(own5[2] * p7));
                real room = spent_root(n - 1.5 - i6 + 0.2 / (1 + square(p7)));
                p7 = 0.3 * p7 + 0.1 * room * (0.5 * own5[2] - 0.4 * own5[2]);
                q8 = 0.3 * q8 + 0.1 * room * sqrt(1 + square(own5[2] * own5[2]));
                p7 = 0.3 * p7 + 0.1 * room * (cos(v) * p7);
                q8 = 0.3 * q8 + 0.1 * room * (p7 / (1.5 + square(own5[2])));
                p7 = 0.3 * p7 + 0.1 * room * (q8 * q8);
                q8 = 0.3 * q8 + 0.1 * room * ((-s) * (0.5 * u + 0.4 * v));
              }
            }
            free(own5);
            total0 += 0.1 * (cos((x3 + y4)) - 0.3 * square(u));
          }
        }
      }
    }
    u += total0;
  }
  return (u + v);
}
PLAIN(462)
DERIVATIVE(forward462, )
DERIVATIVE(reverse462, KEEP(2, __enzyme_autodiff2((void *)f462,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(462, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
