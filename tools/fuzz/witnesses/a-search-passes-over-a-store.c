// --level=O2 --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.071266096374281371, not 0.011527266915477124
#include "program.h"

static real f1093(PARAMETERS) {
  real u = s, v = (real)0;
  {
    int k0 = 0;
    do {
      {
        real best2 = fabs(s);
        for (int i1 = 0; i1 < n; i1++) {
          real x3 = out[i1];
          if (x3 > best2) best2 = x3;
          out[i1] *= 0.9;
        }
        v += best2;
      }
      out[0] += 0.3 * fmax((v - s), 0.1037);
    } while (++k0 < 5 && w[3] <= 0.05171);
  }
  return (0.7 * u + v + 0.2 * atan(a[0]));
}
PLAIN(1093)
DERIVATIVE(forward1093, )
DERIVATIVE(reverse1093, for (int row = 0; row < 2; row++) {
    before_row(row);
    KEEP(1, __enzyme_autodiff1((void *)f1093,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));
    })

struct Program programs[] = {
  PROGRAM(1093, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
