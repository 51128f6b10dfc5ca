// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is -0.47625566452479218, not -0.4232651723345211
#include "program.h"

static real f301(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    real total6 = b[1];
    for (int i3 = 0; i3 < n; i3++) {
      real x7 = (real)0.7, y8 = 0.4;
      if (a[i3] < -0.35297) {
        if (cos(out[2 * i3]) > 0.05171) y8 = (real)0.7;
        total6 -= 0.1 * (real)0.7;
      }
      total6 += 0.1 * (x7 + y8);
    }
    u += 0.5 * sin(total6 + (real)0.7);
  }
  return (u + v);
}
PLAIN(301)
DERIVATIVE(forward301, )
DERIVATIVE(reverse301, KEEP(1, __enzyme_autodiff1((void *)f301,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(301, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
