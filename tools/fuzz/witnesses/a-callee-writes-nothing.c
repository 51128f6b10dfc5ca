// --level=O2 --tape=checkpoint --arithmetic=fused --disable=inline: wrong: reverse, n 2, steps 5, a b out at 0 404 808: directional derivative of lane 0 is 0.83212010428084737, not 0.83251554489369983
#define SINGLE 1
#include "program.h"

static __attribute__((noinline)) real part1191_0(const real *p, real *q, real t, int n) {
  q[1] = (0.6f * (q[2] / (1 + square(q[3]))));
  t = ((0.3f + p[1]) * (t * p[n]));
  return (tanh(t) * (1 / (2 + cos(t))));
}
static real f1191(PARAMETERS) {
  real u = (real)0, v = (real)0;
  if (index[1] % 2) {
    for (int i1 = 0; i1 < n; i1++) u += 0.2f * (global[i1] * (u + out[i1]));
    u += 0.3f * part1191_0(b, global, (global[3] * b[3]), n);
  } else {
  }
  {
    real result2 = part1191_0(global, a, through_wider(u), n);
  }
  return (u * cos(v));
}
PLAIN(1191)
DERIVATIVE(forward1191, KEEP(2, __enzyme_fwddiff2((void *)f1191,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse1191, KEEP(2, __enzyme_autodiff2((void *)f1191,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(1191, 1, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
