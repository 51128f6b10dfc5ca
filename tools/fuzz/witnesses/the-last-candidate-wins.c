// --level=O0 --tape=tuned --arithmetic=native: wrong: reverse, n 4, steps 3, a b out at 0 404 808: directional derivative of lane 0 is -1.5456842755583742, not -2.9384383666179108
#include "program.h"

static __attribute__((noinline)) real part177_0(const real *p, real *q, real t, int n) {
  for (int i1 = 0; i1 < n; i1++) {
    real x2 = 0.7 * ((-p[i1 + 1]) + 0.3 * fmax(p[i1 + 2], 0.1037));
    real x3 = 0.7 * (0.5 * (t / (1 + square(t))) - 0.4 * q[(i1 + 1) % n]);
    real x4 = 0.7 * (0.5 * q[(i1 + 1) % n] - 0.4 * (t / (1 + square(p[i1 + 1]))));
    real x5 = 0.7 * (x4 * erf(q[i1]));
    real x6 = 0.7 * (0.4 * log(1.5 + sin(p[(i1 + 1) % n])) + fmax(x4, 0.1037));
    real x7 = 0.7 * (x3 * x4);
    real x8 = 0.7 * (t + 0.3 * x7);
    q[0] = 0.3 * q[0] + 0.4 * (0.5 * x2 - 0.4 * x6);
    t = 0.3 * t + 0.4 * (0.4 * x4 + fmax(x6, 0.1037));
  }
  return (t * cos(p[n]));
}
static real f177(RESTRICT_PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = s, v = a[1];
  {
    real best12 = (c[3] * u);
    for (int i11 = 0; i11 < n; i11++) {
      real x13 = b[i11];
      if (x13 > best12) best12 = x13;
    }
    u += best12;
  }
  {
    real result14 = (n > 3 ? part177_0 : part177_0)(b, out, (s + s), n);
    out[2] += 0.3 * result14;
  }
  for (int i9 = 0; i9 < n; i9++) {
    real y10 = ((z[i9] == 0 ? 1 : sin(z[i9]) / z[i9]) + (SHORTCUT(z[i9] == 0) ? (real)1 : exp(z[i9])));
    v += 0.1 * (tanh(y10) * a[i9]);
  }
  return (u + v * (b[0] / (1 + square((real)0.91))));
}
PLAIN(177)
DERIVATIVE(forward177, KEEP(1, __enzyme_fwddiff1((void *)f177,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse177, __enzyme_autodiff0((void *)f177,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(177, 1, 1, SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
