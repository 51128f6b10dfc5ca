// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.81974082368381096, not -0.81906027865212172
#include "program.h"

static real f101(RESTRICT_PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    number x3 = 0.1 * plain_value(c[4]), y4 = 0.1 * plain_value(c[5]);
    for (int t2 = 0; t2 < 6 * steps + 70; t2++) {
      number z5 = sin(3.1 * x3 + y4 + 2.9 * x3 + 0.4);
      y4 = x3;
      x3 = z5;
      u += 0.02 * x3 * out[3];
    }
  }
  for (int t0 = 0; t0 < steps; t0++) {
    for (int i1 = 0; i1 < n; i1++) v += 0.2 * (w[i1] * (b[index[i1]] + c[i1]));
    w[t0 / 4] = (w[t0 / 4] * (s - out[2]));
    w[n % 3] = sin(w[n % 3] + guarded_log(b[0]));
  }
  return (u * cos(v));
}
PLAIN(101)
DERIVATIVE(forward101, )
DERIVATIVE(reverse101, KEEP(2, __enzyme_autodiff2((void *)f101,
    enzyme_memory_budget, 500,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(101, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
