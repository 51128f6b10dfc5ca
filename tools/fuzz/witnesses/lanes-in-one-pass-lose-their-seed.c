// --level=O2 --tape=tuned --arithmetic=fused --disable=inline: wrong: reverse, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is 1.4849963343975814, not 1.4854612511363947
#include "program.h"

static real f346(PARAMETERS) {
  real u = s, v = a[1];
  {
    number x8 = 0.1 * plain_value(c[18]), y9 = 0.1 * plain_value(c[14]);
    for (int t7 = 0; t7 < 6 * steps + 70; t7++) {
      number z10 = 0.05 + y9 - 1.7 * fabs(x8) + 0.95;
      y9 = 0.5 * x8;
      x8 = z10;
      v += 0.02 * x8 * u;
    }
  }
  {
    real total3 = out[2];
    for (int i0 = 0; i0 < n; i0++) {
      real x4 = (real)1.1, y5 = 0.4;
      if ((b[index[i0]] * b[i0]) <= -0.35297) continue;
      total3 += 0.1 * (cos((x4 + y5)) - 0.3 * ((real)0.87 * v));
    }
    v += 0.5 * total3;
  }
  return (u + v);
}
PLAIN(346)
DERIVATIVE(forward346, KEEP(1, __enzyme_fwddiff1((void *)f346,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse346, KEEP(1, __enzyme_autodiff1((void *)f346,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(346, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
