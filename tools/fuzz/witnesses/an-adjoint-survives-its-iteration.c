// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.2531959279007887, not 0.053218498149867233
#include "program.h"

static real f1(PARAMETERS) {
  real u = s, v = a[1];
  for (int i3 = 0; i3 < n; i3++) {
    real total5 = 0;
    for (int j4 = 0; j4 < n; j4++) total5 += 0.3 * c[i3 * n + j4] * c[j4];
    w[i3] = (tanh(total5) * out[2 * i3]);
  }
  {
    real *cursor2 = out;
    for (int t1 = 0; t1 < steps; t1++) {
      *cursor2 = (tanh(*cursor2) * log(1.5 + sin(u)));
      if (++cursor2 == out + 3) cursor2 = out;
      v += 0.1 * (cursor2 - out) * (tanh(*cursor2) * (s - s));
    }
  }
  return (u + v);
}
PLAIN(1)
DERIVATIVE(forward1, KEEP(1, __enzyme_fwddiff1((void *)f1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse1, KEEP(1, __enzyme_autodiff1((void *)f1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
