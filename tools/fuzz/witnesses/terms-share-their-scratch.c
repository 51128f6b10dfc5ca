// --level=preoptimised --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.40579741657066437, not 0.40525604504850909
#include "program.h"

static real f1230(PARAMETERS) {
  real u = s, v = a[1];
  {
    real *scratch16 = (real *)calloc(n + 4, sizeof(real));
    real total15 = 0;
    for (int i12 = 0; i12 < n; i12++) {
      for (int j13 = 0; j13 < n; j13++) if ((i12 + j13) % 3) scratch16[j13] = (fmin(u, c[i12]) * (u / (1 + square(s))));
      for (int k14 = 0; k14 < n; k14++) total15 += 0.1 * (scratch16[n - 1 - k14] * (c[i12] * c[k14]));
    }
    free(scratch16);
    u += total15;
  }
  for (int i17 = 0; i17 < n; i17++) w[i17 + 1] = sin(w[i17 + 1] + c[i17 + 1]);
  {
    real total0 = b[3];
    for (int i1 = 0; i1 < n; i1++) {
      if ((u + u) > 0.45313) break;
      {
        real x2 = v, y3 = 0.4;
        if (log(1.5 + sin(b[i1])) <= 0.05171) x2 = atan(a[i1 + 1]);
        total0 += 0.1 * sin((x2 + y3) + negate_bits(c[i1]));
      }
    }
    total0 *= 1 + 0.1 * n;
    if ((c[3] - w[3]) <= 0.05171) for (int i6 = 0; i6 < n; i6++) {
      a[2 * i6] += 0.01 * (++calls % 7) * (0.3 + c[n - 1 - i6]);
      {
        for (int i7 = 0; i7 < n; i7++) {
          {
            real x8 = (real)0.63, y9 = 0.4;
            if (i7 == 2) x8 = erf((c[i6] * w[i7 + 1]));
            total0 += 0.1 * ((x8 + y9) * (c[i6 / 2] - c[i6]));
          }
        }
      }
      if ((c[1] + c[i6]) <= 0.45313) break;
    }
    v -= total0 / (n + 1);
    w[1] = total0;
    u += total0;
  }
  return (u + v);
}
PLAIN(1230)
DERIVATIVE(forward1230, KEEP(1, __enzyme_fwddiff1((void *)f1230,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse1230, KEEP(1, __enzyme_autodiff1((void *)f1230,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1230, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
