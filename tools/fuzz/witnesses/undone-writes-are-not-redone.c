// --level=O2 --tape=tuned --arithmetic=fused: wrong: reverse, n 3, steps 2, a b out at 0 404 808: primal cell 2 is 0.0080391309978209424, not 0.20127932990083305
#include "program.h"

static real f18(PARAMETERS) {
  real u = (real)0, v = a[1];
  a[2] += 0.2 * paired_dot(a, a, n / 2);
  return (u + v);
}
PLAIN(18)
DERIVATIVE(forward18, KEEP(1, __enzyme_fwddiff1((void *)f18,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse18, KEEP(1, __enzyme_autodiff1((void *)f18,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(18, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
