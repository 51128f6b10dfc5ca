// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 3, steps 2, a b out at 0 404 808: shadow tag 2 is 2, not 0
#include "program.h"

static real f111(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = a[1];
  {
    real best2 = z[n];
    for (int i1 = 0; i1 < n; i1++) if (z[i1] < best2) best2 = z[i1];
    u += 0.3 * (best2 * cos(a[n]));
  }
  {
    struct Record copy3 = r[n % 3];
    r[2] = copy3;
    copy3 = turned(copy3, (a[n] + copy3.p[1]));
    copy3.p = out;
    u += 0.3 * weigh(copy3);
  }
  return (u + v);
}
PLAIN(111)
DERIVATIVE(forward111, )
DERIVATIVE(reverse111, KEEP(2, __enzyme_autodiff2((void *)f111,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(111, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
