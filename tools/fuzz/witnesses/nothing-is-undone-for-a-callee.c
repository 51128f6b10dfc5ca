// --level=O2 --tape=tuned --arithmetic=native --disable=inline: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.36985908176007887, not 0.37348044643237527
#include "program.h"

static __attribute__((noinline)) real part180_0(const real *p, real *q, real t, int n) {
  for (int t1 = 0; t1 < 3; t1++) {
    for (int i2 = 0; i2 < n; i2++) t += 0.2 * (q[i2] * (q[1] - p[n - 1 - i2]));
    q[1] = (0.7 * q[1] + 0.2 * (p[n] + t));
    q[t1 % 3] = (tanh(q[t1 % 3]) * (q[0] + (real)0.88));
  }
  q[0] = ((1 / (2 + cos((real)0.4))) * cos(p[0]));
  return (tanh(t) * ((real)0.82 * p[2]));
}
static real f180(PARAMETERS) {
  real u = (real)0, v = (real)0;
  for (int i5 = 0; i5 < n; i5++) v += 0.1 * rint(1.37 * (w[(i5 + 1) % n] / (1 + square(b[i5])))) * (real)0.32;
  {
    real result4 = part180_0(b, out, ((real)1.09 * c[2]), n);
  }
  w[3] = (cos(w[3]) - 0.3 * (0.5 * u + 0.4 * c[2]));
  return (cos(u + v) - 0.3 * c[1]);
}
PLAIN(180)
DERIVATIVE(forward180, )
DERIVATIVE(reverse180, KEEP(2, __enzyme_autodiff2((void *)f180,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(180, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
