// --level=O0 --tape=checkpoint --arithmetic=fused --disable=inline: wrong: reverse, n 3, steps 2, a b out at 0 404 808: call counter 0 is 0, not 6
#include "program.h"

static real f435(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = (real)0;
  out[2] = sin(out[2] + (b[n] < b[n] ? a[2] : a[3]));
  for (int i1 = 0; i1 < n; i1++) {
    real y2;
    switch (SHORTCUT(which_point(z[i1]))) {
      case 1: calls += 3;
      y2 = 0; break;
      default:
      y2 = sin(z[i1]);
    }
    out[(i1 + 1) % n] += 0.1 * (tanh(y2) * (0.5 * c[i1] + 0.4 * s));
  }
  return (u + v);
}
PLAIN(435)
DERIVATIVE(forward435, )
DERIVATIVE(reverse435, KEEP(1, __enzyme_autodiff1((void *)f435,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(435, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
