// --level=preoptimised --tape=tuned: wrong: forward, n 3, steps 2, a b out at 0 404 808: tangent of cell 809 is 0.6832882342231168, not 0
#include "program.h"

static real f4165(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  memmove(out + 1, c + 1, 1 * sizeof(real));
  return (real)0.7;
}
PLAIN(4165)
DERIVATIVE(forward4165, KEEP(2, __enzyme_fwddiff2((void *)f4165,
    enzyme_primal_return,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))
DERIVATIVE(reverse4165, )

struct Program programs[] = {
  PROGRAM(4165, 1, 0, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
