// --level=O0 --tape=tuned --arithmetic=default --disable=ownership: wrong: reverse, n 18, steps 2, a b out at 1 0 808: directional derivative of lane 0 is -1.2837718645017353, not -1.0473520584980198
#include "program.h"

static real f761(PARAMETERS) {
  real u = s, v = (real)0;
  for (int t11 = 0; t11 < steps; t11++) {
    for (int i10 = 0; i10 < n; i10++) w[i10] = (w - out) % 3 ? (w[i10] * fmax(u, a[i10])) : (cos(w[i10 + 1]) - 0.3 * (0.3 + v));
  }
  for (real *p12 = w; p12 != w + n; p12++) *p12 = (cos(p12[1]) - 0.3 * (0.5 * a[n] + 0.4 * s));
  for (int i13 = 0; i13 < n; i13++) {
    real near14 = (cos(w[i13]) - 0.3 * (a[n] < v ? w[n - 1 - i13] : w[i13 / 2]));
    w[i13] = ((s - a[index[i13]]) / (1 + square(a[n])));
    if (near14 > 0.05171) continue;
    v += exp(near14) * log(3 - sin(near14));
  }
  return (u * cos(v));
}
PLAIN(761)
DERIVATIVE(forward761, KEEP(1, __enzyme_fwddiff1((void *)f761,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse761, KEEP(1, __enzyme_autodiff1((void *)f761,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(761, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
