// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is -1.681294059667537, not -1.6867761708390878
#include "program.h"

static real f107(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real total7 = s;
    for (int i4 = 0; i4 < n; i4++) {
      real x8 = out[(i4 + 1) % n], y9 = 0.4;
      if (sin(v) > -0.35297) {
        if ((out[(i4 + 1) % n] - w[(i4 + 1) % n]) < -0.35297) y9 = (0.5 * fmax(c[i4 + 1], 0.1037) + 0.4 * cos(out[index[i4]]));
        total7 -= 0.1 * (fabs(w[i4]) * fmax(a[2 * i4], 0.1037));
      }
      {
        real *scratch10 = (real *)malloc((n + 4) * sizeof(real));
        for (int j5 = 0; j5 < n; j5++) scratch10[j5] = (0.7 * x8 + 0.2 * out[j5]);
        for (int k6 = 0; k6 < n; k6++) y9 += 0.2 * (0.7 * scratch10[i4] + 0.2 * ((real)0.96 / (1 + square(out[0]))));
        free(scratch10);
      }
      if (i4 < 3) continue;
      total7 += 0.1 * sin((x8 + y9) + out[i4]);
    }
    v += 0.5 * (0.7 * total7 + 0.2 * s);
  }
  return (u + v);
}
PLAIN(107)
DERIVATIVE(forward107, KEEP(2, __enzyme_fwddiff2((void *)f107,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse107, KEEP(1, __enzyme_autodiff1((void *)f107,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(107, 1, 1, RETURNS_PRIMAL | MAY_ALIAS),
  {0}};
