// --level=O2 --tape=checkpoint: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0, not -0.12646183639358397
#include "program.h"

static real f1335(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    struct Record copy0 = r[0];
    copy0.tag += n;
    copy0.p = c;
    v += 0.3 * weigh(copy0);
  }
  return (u + v);
}
PLAIN(1335)
DERIVATIVE(forward1335, )
DERIVATIVE(reverse1335, KEEP(2, __enzyme_autodiff2((void *)f1335, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(1335, 0, 2, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
