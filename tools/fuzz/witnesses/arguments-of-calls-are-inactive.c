// --level=O2 --tape=tuned --arithmetic=default --disable=recompute: wrong: split, n 0, steps 1, a b out at 0 404 808: directional derivative of lane 0 is 0.8080203962014908, not 0.80557115466934748
#include "program.h"

static __attribute__((noinline)) real part31_0(const real *p, real *q, real t, int n) {
  for (int i1 = 0; i1 < n; i1++) q[i1] = (tanh(q[i1 + 1]) * (q[i1] * q[i1 + 2]));
  if (n > 0) {
    real below = part31_0(p, q, fmax(p[2], 0.1037), n / 2);
    t = sin(below + (t - t));
  }
  {
    real temporary2[ROW];
    for (int i3 = 0; i3 < n + 4; i3++) temporary2[i3] = p[i3];
    for (int i4 = 0; i4 < n; i4++) {
      memmove(temporary2 + 1, temporary2 + 1, 2 * sizeof(real));
      {
        real held5 = t;
        t = temporary2[i4 + 1];
        temporary2[i4 + 1] = held5;
      }
      if (i4 == 2) continue;
    }
    for (int i6 = 0; i6 < n; i6++) t += 0.2 * (temporary2[i6] * (t + t));
  }
  return (0.7 * t + 0.2 * (-t));
}
static real f31(RESTRICT_PARAMETERS) {
  real u = s, v = (real)0;
  {
    number p8 = 1.7 + plain_value(c[3]), q9 = 9 * plain_value(c[13]);
    for (int i7 = 0; i7 < n; i7++) {
      number edge10 = i7 + p8 + q9 + 1 - p8 - q9;
      v += 0.02 * square((edge10 < i7 + 1) - s);
      v += 0.02 * edge10 * u;
    }
  }
  {
    real result12 = part31_0(out, a, (0.5 * a[1] + 0.4 * c[0]), n);
    v += 0.3 * result12;
  }
  for (int i11 = 0; i11 < n; i11++) {
    w[i11] += 0.3 * ((s < w[2 * i11] ? v : (real)0.66) * sin(a[i11]));
  }
  return (u * cos(v));
}
PLAIN(31)
DERIVATIVE(forward31, )
DERIVATIVE(reverse31, Half half = __enzyme_augmentfwd((void *)f31, enzyme_width, 3,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 3, __enzyme_reverse3((void *)f31, enzyme_width, 3,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0, 1.0, 1.0,
    half.tape)))

struct Program programs[] = {
  PROGRAM(31, 0, 3, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | SPLIT),
  {0}};
