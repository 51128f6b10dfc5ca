// --level=O2 --tape=tuned --arithmetic=default: wrong: forward, n 7, steps 12, a b out at 0 404 808: result of lane 0 is -0.91760621327346847, not -0.93272183987185997
#include "program.h"

static real f5(PARAMETERS) {
  real u = s, v = a[1];
  {
    number x7 = 0.1 * plain_value(c[13]), y8 = 0.1 * plain_value(c[18]);
    for (int t6 = 0; t6 < 6 * steps + 70; t6++) {
      number z9 = sin(3.1 * x7 + y8 + 2.9 * x7 + 0.4);
      y8 = x7;
      x7 = z9;
      u += 0.02 * square(x7 - s);
    }
  }
  out[0] -= 0.2 * ((c[n] * s) + (c[3] < (real)0.89 ? a[1] : b[1]));
  {
    real total0 = a[2];
    for (int i1 = 0; i1 < n; i1++) {
      {
        real x2 = a[2 * i1], y3 = 0.4;
        real *own4 = (real *)malloc((n + 4) * sizeof(real));
        memcpy(own4, out, (n + 4) * sizeof(real));
        own4[i1] -= 0.2 * (1 / (2 + cos((v * v))));
        free(own4);
        total0 += 0.1 * (0.7 * (x2 + y3) + 0.2 * cos(a[i1]));
      }
    }
    u += total0 * s;
    out[3] = sin(square(a[n]));
  }
  return (u + v);
}
PLAIN(5)
DERIVATIVE(forward5, KEEP(2, __enzyme_fwddiff2((void *)f5,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse5, KEEP(3, __enzyme_autodiff3((void *)f5, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(5, 1, 2, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
