// --level=preoptimised --tape=tuned --arithmetic=native --disable=undo: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.4219414645369473, not 1.4058382508551981
#include "program.h"

static real f1102353(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  for (int i0 = 0; i0 < n; i0++) w[2] += 0.1 * snapped(w[i0]) * s;
  return (real)0.7;
}
PLAIN(1102353)
DERIVATIVE(forward1102353, )
DERIVATIVE(reverse1102353, KEEP(1, __enzyme_autodiff1((void *)f1102353,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1102353, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
