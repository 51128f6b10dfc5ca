// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 4, steps 3, a b out at 0 404 808: directional derivative of lane 0 is -0.15721874752125367, not -0.15800343370551073
#include "program.h"

static real pure8_0(real t) {
  const int n = 2;
  return ((table[3] - (t * table[1])) + sin(t));
}
static real f8(PARAMETERS) {
  real u = (real)0, v = a[1];
  for (int i8 = 0; i8 < n; i8++) {
    real temporary10[n + 4];
    for (int j9 = 0; j9 < n; j9++) temporary10[j9] = pure8_0(fmax(v, c[i8 * n + j9]));
    for (int i11 = 0; i11 < n; i11++) v += 0.2 * (tanh(temporary10[i11]) * pure8_0(s));
  }
  {
    real *begin2 = a, *end3 = a + n;
    for (int t7 = 0; t7 < steps; t7++) {
      for (real *p4 = end3; p4 > begin2; p4--) p4[-1] = sin(p4[-1] + pure8_0(s));
    }
  }
  {
    real *p1s[2] = {a, a}, *p1 = p1s[((a[2] - a[n]) < -0.35297) != 0];
    p1[1] = (0.7 * p1[1] + 0.2 * (u - s));
    u += 0.3 * (0.7 * p1[0] + 0.2 * (0.5 * p1[0] + 0.4 * p1[0]));
  }
  return (u + v);
}
PLAIN(8)
DERIVATIVE(forward8, )
DERIVATIVE(reverse8, KEEP(1, __enzyme_autodiff1((void *)f8,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(8, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
