// --level=preoptimised --tape=tuned: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.29772196809565277, not 0.74090428861078095
#include "program.h"

static real f2909(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  for (int i14 = 0; i14 < n; i14++) {
    for (int i17 = 0; i17 < i14; i17++) {
      {
        real held18 = v;
        v = u;
        u = held18;
      }
      v = b[i17 + 1];
    }
  }
  return u + v;
}
PLAIN(2909)
DERIVATIVE(forward2909, )
DERIVATIVE(reverse2909, KEEP(1, __enzyme_autodiff1((void *)f2909,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(2909, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
