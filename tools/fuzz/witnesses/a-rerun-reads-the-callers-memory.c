// --level=O0 --tape=checkpoint --arithmetic=fused: wrong: split, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -1.2979195867764508, not -1.2514760860082224
#include "program.h"

static real part420_0(const real *p, real *q, real t, int n) {
  for (int t1 = 0; t1 < 3; t1++) {
    for (int i2 = 0; i2 < n; i2++) t += 0.2 * (tanh(q[i2]) * ((real)0.83 + t));
    q[1] = (cos(q[1]) - 0.3 * fabs(q[3]));
    q[n % 3] = (q[n % 3] * t);
  }
  return sin(t + tanh(p[3]));
}
static __attribute__((noinline)) real part420_3(const real *p, real *q, real t, int n) {
  for (int i4 = 0; i4 < n; i4++) t += 0.2 * (q[i4] * ((real)0.24 * p[(i4 + 1) % n]));
  t += 0.3 * part420_0(p, q, (1 / (2 + cos(q[2]))), n);
  return sin(t + (0.3 + p[2]));
}
static real f420(RESTRICT_PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    real temporary5[n + 4];
    for (int i6 = 0; i6 < n + 4; i6++) temporary5[i6] = a[i6] * v;
    {
      real result7 = ((c[0] / (1 + square((real)1.03))) > 0.05171 ? part420_0 : part420_0)(temporary5, temporary5, (out[n] * a[2]), n);
      v += 0.3 * result7;
    }
    {
      real result8 = part420_3(out, temporary5, sin(v), n);
      temporary5[0] += 0.3 * result8;
    }
    for (int i9 = 0; i9 < n; i9++) v += 0.2 * (cos(temporary5[i9]) - 0.3 * ((real)0.55 * a[index[i9]]));
  }
  return (u + v);
}
PLAIN(420)
DERIVATIVE(forward420, )
DERIVATIVE(reverse420, Half half = __enzyme_augmentfwd((void *)f420,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 1, __enzyme_reverse1((void *)f420,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0,
    half.tape)))

struct Program programs[] = {
  PROGRAM(420, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | SPLIT),
  {0}};
