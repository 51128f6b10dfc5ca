// --level=O0 --tape=tuned --arithmetic=native --disable=vector-math: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.30406903265076207, not -0.30517832533978984
#include "program.h"

static __attribute__((noinline)) real part77_0(const real *p, real *q, real t, int n) {
  q[1] = p[1];
  q[n] = t;
  if (n > 0) {
    real below = part77_0(p + 1, q + 1, sqrt(1 + square(t)), n / 2);
    t = (0.7 * below + 0.2 * (p[n] * p[3]));
  }
  {
    real *begin1 = q, *end2 = q + n;
    for (real *p3 = begin1; p3 < end2; p3++) *p3 += 0.2 * (0.7 * *p3 + 0.2 * (t / (1 + square(q[1]))));
  }
  return (t * p[n]);
}
static real f77(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = a[1];
  {
    real result7 = part77_0(a, w, square(s), n);
    w[n] += 0.3 * result7;
  }
  w[n] += 0.3 * fmax((real)0, z[n]) * s;
  return (u * cos(v));
}
PLAIN(77)
DERIVATIVE(forward77, )
DERIVATIVE(reverse77, KEEP(1, __enzyme_autodiff1((void *)f77,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(77, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
