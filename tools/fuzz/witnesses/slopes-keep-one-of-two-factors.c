// --level=O0 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.15657891768270504, not -0.15177323009253657
#include "program.h"

static real f29(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    int k8 = 0;
    if (n % 2) goto middle10;
    top9: {
      global[n] = (cos(global[n]) - 0.3 * (s / (1 + square(global[1]))));
    }
    middle10: {
      u = (0.7 * u + 0.2 * (c[n] < global[0] ? s : v));
    }
    if (++k8 < 3) goto top9;
  }
  {
    real x3 = global[2], y4 = (real)0.3, p5 = b[1], q6 = c[0], total7 = 0;
    for (int i2 = 0; i2 < n; i2++) {
      x3 = sin(x3 * p5) + 0.2 * (tanh(x3) * fmin(q6, q6));
      if (i2 > n) abort();
      if (fmax(p5, 0.1037) > 0.45313) y4 = (x3 < p5 ? guarded_log(c[i2]) : fabs((real)0.7));
    }
    u += (tanh((x3 + total7)) * (a[n] - out[1]));
    v += y4;
  }
  return (u * cos(v));
}
PLAIN(29)
DERIVATIVE(forward29, )
DERIVATIVE(reverse29, __enzyme_autodiff0((void *)f29,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(29, 0, 1, SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
