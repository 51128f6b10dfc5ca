// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 5, steps 1, a b out at 2 404 0: directional derivative of lane 0 is -0.077136621477364983, not 0.07997728039496585
#include "program.h"

static real f321(PARAMETERS) {
  real u = (real)0, v = a[1];
  memmove(out + 2, a + 1, n * sizeof(real));
  {
    real total19 = 0;
    for (int i16 = 0; i16 < n; i16++) {
      for (int j17 = 0; j17 < n; j17++) out[j17] = (0.6 * (u < a[j17] ? a[j17] : out[j17]));
      for (int k18 = 0; k18 < n; k18++) total19 += 0.1 * (0.7 * out[k18] + 0.2 * cos(w[i16 / 2]));
    }
    v += total19;
  }
  return (u * cos(v));
}
PLAIN(321)
DERIVATIVE(forward321, )
DERIVATIVE(reverse321, __enzyme_autodiff0((void *)f321,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(321, 0, 1, MAY_ALIAS),
  {0}};
