// --level=O0 --tape=tuned --arithmetic=default: wrong: forward, n 19, steps 2, a b out at 0 404 808: tangent of cell 1213 is 0.46091826795131019, not 0.54696802036495074
#include "program.h"

static real f300035(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0.7, v = (real)0.7;
  for (int i0 = 0; i0 < n; i0++) {
    if (SHORTCUT(is_at(z[i0], 0))) {
    } else {
      w[i0] += 0.3 * z[i0] * c[(i0 + 1) % n];
    }
  }
  return (real)0.7;
}
PLAIN(300035)
DERIVATIVE(forward300035, KEEP(2, __enzyme_fwddiff2((void *)f300035,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse300035, )

struct Program programs[] = {
  PROGRAM(300035, 1, 0, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
