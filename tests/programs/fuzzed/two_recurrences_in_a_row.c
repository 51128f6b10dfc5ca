// --level=O2 --tape=tuned --arithmetic=default: the first loop's exit is the second's preheader
#include "program.h"

static real f1702528(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    real now7 = (real)0.7, before8 = 0;
    for (int i6 = 0; i6 < n; i6++) {
      before8 = now7;
      now7 = atan2(c[i6], 2 + sin(s));
    }
    u += 0.3 * before8 + 0.2 * now7;
  }
  {
    real x1 = w[1], y2 = (real)0.7, p3 = (real)0.7, q4 = (real)0.7, total5 = 0;
    for (int i0 = 0; i0 < n; i0++) {
      x1 = sin(x1 * p3) + 0.2 * (real)0.7;
    }
    u += (x1 + total5);
    v += y2;
  }
  return (u + v);
}
PLAIN(1702528)
DERIVATIVE(forward1702528, )
DERIVATIVE(reverse1702528, KEEP(1, __enzyme_autodiff1((void *)f1702528,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1702528, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
