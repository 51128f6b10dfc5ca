// --level=O2 --tape=tuned --arithmetic=fused: wrong: forward, n 3, steps 2, a b out at 0 404 808: result of lane 0 is 0.46693479204684873, not 0.47484776992678046
#include "program.h"

static __attribute__((noinline)) real pure17_0(real t) {
  const int n = 2;
  return (((1 / (2 + cos(t))) - exp(-fabs(table[n]))) + sin(t));
}
static __attribute__((noinline)) real part17_1(const real *p, real *q, real t, int n) {
  t += 0.3 * p[3];
  q[0] = (tanh(q[0]) * (-p[1]));
  return (cos(t) - 0.3 * pure17_0((real)1.0));
}
static real f17(PARAMETERS) {
  real u = s, v = (real)0;
  {
    number total6 = (sizeof(number) == 4 ? 1e7 : 4e15) * (2 + plain_value(c[9])), lost7 = 0;
    for (int i5 = 0; i5 < n; i5++) {
      number term8 = plain_value(c[i5]) - lost7, grown9 = total6 + term8;
      lost7 = (grown9 - total6) - term8;
      total6 = grown9;
      u += 0.02 * square(lost7 - s);
    }
  }
  {
    real result4 = part17_1(a, w, s, n);
    w[2] += 0.3 * result4;
  }
  return (0.7 * u + v + 0.2 * pure17_0(w[2]));
}
PLAIN(17)
DERIVATIVE(forward17, KEEP(1, __enzyme_fwddiff1((void *)f17,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse17, KEEP(1, __enzyme_autodiff1((void *)f17,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(17, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
