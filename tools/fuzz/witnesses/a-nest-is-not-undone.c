// --level=O0 --tape=checkpoint --arithmetic=fused: wrong: reverse, n 5, steps 2, a b out at 0 0 0: directional derivative of lane 0 is -5.8614195426238656, not -5.8614260106615088
#include "program.h"

static real f1792(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = s, v = a[1];
  {
    real best2 = z[n];
    for (int i1 = 0; i1 < n; i1++) best2 = fmax(z[i1], best2);
    out[2] += 0.3 * (cos(best2) - 0.3 * fabs(w[3]));
  }
  {
    real total6 = 0;
    for (int i3 = 0; i3 < n; i3++) {
      for (int j4 = 1; j4 < n; j4++) out[j4] = ((z[j4] * u) * hypot(u, 0.5 + square(b[j4])));
      for (int k5 = 0; k5 < n; k5++) total6 += 0.1 * (out[k5] * (w[i3 * n + k5] - s));
    }
    v += (cos(total6) - 0.3 * (s * u));
  }
  return (u + v);
}
PLAIN(1792)
DERIVATIVE(forward1792, )
DERIVATIVE(reverse1792, KEEP(1, __enzyme_autodiff1((void *)f1792,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(1792, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
