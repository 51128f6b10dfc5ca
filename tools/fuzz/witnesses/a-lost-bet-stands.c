// --level=O2 --tape=tuned --arithmetic=fused --disable=inline: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -nan, not 0.27509411425967423
#include "program.h"

static real f345(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = a[1];
  {
    real p1 = u, q2 = hypot(u, 0.5 + square(c[0]));
    for (int i0 = 0; i0 < n; i0++) {
      v += 0.2 * p1 * (0.5 * q2 - 0.4 * (s * b[i0]));
      real room = spent_root(n - 1.5 - i0 + 0.2 / (1 + square(p1)));
      p1 = 0.3 * p1 + 0.1 * room * (0.5 * p1 - 0.4 * z[i0 / 2]);
      q2 = 0.3 * q2 + 0.1 * room * (0.5 * z[i0 / 2] - 0.4 * through_bits(b[n]));
    }
  }
  a[2] += 0.3 * fabs(-z[3]) * s;
  return (u + v);
}
PLAIN(345)
DERIVATIVE(forward345, KEEP(4, __enzyme_fwddiff4((void *)f345, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_dup, x->s, d[0].s, d[1].s, d[2].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse345, KEEP(2, __enzyme_autodiff2((void *)f345,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(345, 3, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
