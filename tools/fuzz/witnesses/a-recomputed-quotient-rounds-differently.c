// --level=O2 --tape=tuned --arithmetic=native --disable=inline: wrong: reverse, n 2, steps 5, a b out at 0 404 808: directional derivative of lane 0 is -0.04190973287858113, not -0.052900175873049612
#include "program.h"

static real f186(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real best7 = 0.0713;
    for (int i4 = 0; i4 < n; i4++) {
      real total6 = 0;
      for (int j5 = 0; j5 < n; j5++) {
        total6 += 0.2 * (cos(a[(i4 + j5) / 2]) - 0.3 * (-c[j5 + 1]));
        out[j5] += 0.1 * out[j5 / 2];
      }
      if (total6 > best7) best7 = total6;
    }
    u += 0.3 * best7;
  }
  {
    number p1 = 1.7 + plain_value(c[12]), q2 = 9 * plain_value(c[16]);
    for (int i0 = 0; i0 < n; i0++) {
      number edge3 = (i0 + 1) * p1 / p1;
      u += 0.02 * floor(edge3) * s;
      v += 0.02 * edge3 * s;
    }
  }
  return (u + v);
}
PLAIN(186)
DERIVATIVE(forward186, )
DERIVATIVE(reverse186, KEEP(1, __enzyme_autodiff1((void *)f186,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(186, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
