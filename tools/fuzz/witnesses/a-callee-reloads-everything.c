// --level=O0 --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.54580835363155245, not -0.54927584939393237
#include "program.h"

static __attribute__((noinline)) real part141_0(const real *p, real *q, real t, int n) {
  for (int i1 = 0; i1 < n; i1++) {
    q[(i1 + 1) % n] += 0.01 * (++calls % 7) * (p[0] / (1 + square(t)));
    if ((p[i1] * p[i1 + 1]) >= -0.35297) break;
  }
  for (long i2 = 0; i2 != n; i2++) {
    q[i2] *= 1 + 0.2 * sin((0.5 * sqrt(1 + square(p[i2 / 2])) + 0.4 * ((real)0.08 * q[i2])));
    q[3] *= 1 + 0.2 * sin((0.6 * atan(t)));
    t = (0.7 * t + 0.2 * (0.3 + p[(i2 + 1) % n]));
  }
  if (n > 0) {
    real below = part141_0(p, q, fmax(q[2], 0.1037), n / 2);
    t = (tanh(below) * (-p[0]));
  }
  t += 0.2 * paired_dot(q, q, n / 2);
  return (tanh(t) * (1 / (2 + cos(t))));
}
static real f141(PARAMETERS) {
  real u = s, v = (real)0;
  for (int i3 = 0; i3 < n; i3++) v += 0.2 * sin(w[i3] + erf(w[1]));
  v += 0.3 * part141_0(a, w, (0.5 * w[0] + 0.4 * v), n);
  return (u + v);
}
PLAIN(141)
DERIVATIVE(forward141, )
DERIVATIVE(reverse141, KEEP(1, __enzyme_autodiff1((void *)f141,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(141, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
