// --level=O2 --tape=tuned --arithmetic=native --disable=inline: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.49354619345291112, not -0.5345521322032718
#include "program.h"

static real f187(RESTRICT_PARAMETERS) {
  real u = (real)0, v = a[1];
  for (int i5 = 0; i5 < n; i5++) w[i5 + 1] = (cos(w[i5]) - 0.3 * (out[i5 + 2] / (1 + square(s))));
  return (u + v);
}
PLAIN(187)
DERIVATIVE(forward187, )
DERIVATIVE(reverse187, KEEP(2, __enzyme_autodiff2((void *)f187,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(187, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
