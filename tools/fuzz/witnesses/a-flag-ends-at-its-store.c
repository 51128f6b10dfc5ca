// --level=O0 --tape=checkpoint --arithmetic=fused: wrong: reverse, n 2, steps 5, a b out at 0 404 808: directional derivative of lane 0 is 0.0024870617533665419, not 0.0042864341194361263
#include "program.h"

static real f52(RESTRICT_PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = (real)0;
  {
    char flags3[32];
    for (int i1 = 0; i1 < n; i1++) flags3[i1] = SHORTCUT(z[i1] == 0);
    for (int j2 = 0; j2 < n; j2++) if (!flags3[j2]) w[j2 / 2] += 0.3 * z[j2] * s;
  }
  return (u + v);
}
PLAIN(52)
DERIVATIVE(forward52, )
DERIVATIVE(reverse52, KEEP(1, __enzyme_autodiff1((void *)f52,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(52, 0, 1, SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
