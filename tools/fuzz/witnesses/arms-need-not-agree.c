// --level=O2 --tape=tuned --arithmetic=default: wrong: forward over forward, n 3, steps 2, a b out at 0 404 808: outer tangent of cell 0 is 0.36963813382604266, not 0.33254373002811638
#include "program.h"

static real f2(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = s, v = a[1];
  for (int i0 = 0; i0 < n; i0++) {
    real y1 = (which_point(z[i0]) ? 0.3 * z[i0] : 2 + sin(z[i0]));
    a[n - 1 - i0] += 0.1 * (0.7 * y1 + 0.2 * (0.5 * c[i0 * n + i0] + 0.4 * a[n - 1 - i0]));
  }
  return (0.7 * u + v + 0.2 * (c[3] * s));
}
PLAIN(2)
INNER(inner_f2, __enzyme_fwddiff1((void *)f2, a, da, b, db, out, dout, w, dw, r, dr, enzyme_dup, s, ds, enzyme_const, c, enzyme_const, index, n, steps))
DERIVATIVE(forward2, KEEP(2, __enzyme_fwddiff2((void *)inner_f2, enzyme_primal_return,
    x->a, d[1].a, x->b, d[1].b, x->out, d[1].out, x->w, d[1].w, x->r, d[1].r, x->s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    d[0].a, d[2].a, d[0].b, d[2].b, d[0].out, d[2].out, d[0].w, d[2].w, d[0].r, d[2].r, d[0].s, d[2].s)))
DERIVATIVE(reverse2, )

struct Program programs[] = {
  PROGRAM(2, 1, 0, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | OVER_FORWARD),
  {0}};
