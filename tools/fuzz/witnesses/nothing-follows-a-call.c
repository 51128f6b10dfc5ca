// --level=O2 --tape=checkpoint --arithmetic=fused --disable=unroll: wrong: split, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -1.0718604225427211, not -1.0718579827841306
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static __attribute__((noinline)) real part1347_0(const real *p, real *q, real t, int n) {
  q[3] -= 0.2 * ((p[n] + t) * (0.3 + q[2]));
  if (n > 0) {
    real below = part1347_0(p, q, square(q[0]), n / 2);
    t = (0.7 * below + 0.2 * cos(t));
  }
  return (t * (-p[0]));
}
static real f1347(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = s, v = a[1];
  {
    int places9[32];
    real values10[32];
    int k7 = 0;
    for (int i5 = 0; i5 < n; i5++) if (!SHORTCUT(z[i5] == 0)) values10[k7] = sin(z[i5]), places9[k7++] = i5;
    for (int j6 = 0; j6 < k7; j6++) w[0] += 0.1 * values10[j6] * cos(z[places9[j6] + 1]);
  }
  {
    Reals vector1;
    for (int i2 = 0; i2 < n + 4; i2++) vector1.push_back(out[i2] * v);
    {
      real result3 = (index[1] % 2 ? part1347_0 : part1347_0)(w, vector1.data(), out[1], n);
      w[n] += 0.3 * result3;
    }
    for (int i4 = 0; i4 < n; i4++) v += 0.2 * (tanh(vector1[i4]) * (0.5 * (real)1.03 + 0.4 * c[i4 + 1]));
  }
  return (u + v);
}
PLAIN(1347)
DERIVATIVE(forward1347, )
DERIVATIVE(reverse1347, Half half = __enzyme_augmentfwd((void *)f1347,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 1, __enzyme_reverse1((void *)f1347,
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
  PROGRAM(1347, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | SPLIT),
  {0}};
