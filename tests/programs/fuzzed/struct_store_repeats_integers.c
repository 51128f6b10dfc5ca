// --level=O2 --tape=store-all: wrong: forward, n 3, steps 2, a b out at 0 404 808: shadow tag 1 is 0, not 1
#include "program.h"

static real f202(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    struct Record copy7 = r[n % 3];
    copy7 = turned(copy7, (real)0.7);
    copy7.v[copy7.tag % 2] = (real)0.7;
    r[1] = copy7;
    w[1] += 0.3 * weigh(copy7);
  }
  return (real)0.7;
}
PLAIN(202)
DERIVATIVE(forward202, KEEP(3, __enzyme_fwddiff3((void *)f202, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_dup, x->s, d[0].s, d[1].s, d[2].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))
DERIVATIVE(reverse202, )

struct Program programs[] = {
  PROGRAM(202, 3, 0, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
