// --level=O0 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.3340018997228933, not 1.2828193352626165
#include "program.h"
#include "rules.h"

static real f20(RESTRICT_PARAMETERS) {
  real u = s, v = (real)0;
  {
    real old1 = out[2];
    for (int i2 = 0; i2 < n; i2++) {
      real temporary4[n + 4];
      for (int j3 = 0; j3 < n; j3++) temporary4[j3] = (square(s) / (1 + square(through_bits(u))));
      for (int i5 = 0; i5 < n; i5++) v += 0.2 * (temporary4[i5] * (b[index[i5]] - b[2]));
    }
    out[n] += 0.3 * (old1 * cos(a[0]));
  }
  {
    v += 0.1 * ruled_square(out + n / 2);
    for (int i0 = 0; i0 < n; i0++) out[i0] = (0.7 * out[i0 + 1] + 0.2 * c[i0 + 1]);
  }
  return (u + v);
}
PLAIN(20)
DERIVATIVE(forward20, KEEP(2, __enzyme_fwddiff2((void *)f20,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse20, KEEP(3, __enzyme_autodiff3((void *)f20, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(20, 1, 2, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
