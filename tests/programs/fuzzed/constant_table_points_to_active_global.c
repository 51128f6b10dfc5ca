// --level=O0 --tape=tuned: wrong: forward, n 4, steps 3, a b out at 0 404 808: tangent of cell 1213 is 0.96109517156131719, not 0.87167745465680224
#include "program.h"

static real f11079(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  for (int i9 = 0; i9 < n; i9++) {
    real total11 = 0;
    for (int j10 = 0; j10 < n; j10++) total11 += 0.3 * out[i9 * n + j10] * b[j10];
    global[i9] = total11;
  }
  {
    const real *p13s[2] = {global, table}, *p13 = p13s[(n % 2) != 0];
    w[1] += 0.3 * p13[3];
    global[1] += 0.3 * (real)0.7;
  }
  return (real)0.7;
}
PLAIN(11079)
DERIVATIVE(forward11079, KEEP(2, __enzyme_fwddiff2((void *)f11079,
    enzyme_primal_return,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))
DERIVATIVE(reverse11079, )

struct Program programs[] = {
  PROGRAM(11079, 1, 0, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
