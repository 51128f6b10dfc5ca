// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is -1.068524989893848, not -1.0743318272131499
#include "program.h"

static __attribute__((noinline)) real pure1_0(real t) {
  const int n = 2;
  return (through_wider(log(1.5 + sin(table[n]))) + sin(t));
}
static real f1(PARAMETERS) {
  real u = s, v = a[1];
  {
    real *cursor2 = out;
    for (int t1 = 0; t1 < steps; t1++) {
      *cursor2 = (tanh(*cursor2) * log(1.5 + sin(u)));
      if (++cursor2 == out + 3) cursor2 = out;
      v += 0.1 * (cursor2 - out) * (tanh(*cursor2) * (s - s));
    }
  }
  {
    real total6 = 0;
    for (int i3 = 0; i3 < n; i3++) {
      for (int j4 = 1; j4 < n; j4++) out[j4] = (out[2 * i3] * v);
      for (int k5 = 0; k5 < n; k5++) total6 += 0.1 * sin(out[k5 + 1] + pure1_0(s));
    }
    v += total6;
  }
  return (cos(u + v) - 0.3 * (c[0] - out[3]));
}
PLAIN(1)
DERIVATIVE(forward1, )
DERIVATIVE(reverse1, KEEP(1, __enzyme_autodiff1((void *)f1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
