// --level=O0 --tape=checkpoint --arithmetic=native: wrong: reverse, n 4, steps 3, a b out at 0 404 808: directional derivative of lane 0 is -1.0020398595385978, not -1.0063759951265334
#include "program.h"

static real f132(RESTRICT_PARAMETERS) {
  real u = (real)0, v = a[1];
  for (int i6 = 0; i6 < n; i6++) {
    real *temporary8 = (real *)malloc((n + 4) * sizeof(real));
    for (int j7 = 0; j7 < n; j7++) temporary8[j7] = (((real)0.48 / (1 + square(u))) * (out[n - 1 - j7] - w[index[i6]]));
    for (int i9 = 0; i9 < n; i9++) v += 0.2 * (cos(temporary8[i9]) - 0.3 * sqrt(1 + square(s)));
    free(temporary8);
  }
  {
    real scratch4[ROW];
    memset(scratch4, 0, (n + 4) * sizeof(real));
    real total3 = 0;
    for (int i0 = 0; i0 < n; i0++) {
      for (int j1 = 0; j1 < n; j1++) scratch4[j1] = b[j1 + 1];
      for (int k2 = 0; k2 < n; k2++) total3 += 0.1 * (tanh(scratch4[n - 1 - k2]) * through_wider(w[i0 + 2]));
    }
    v += (tanh(total3) * (a[1] * out[n]));
  }
  w[1] += 0.3 * cos((s + w[3]));
  return (u + v);
}
PLAIN(132)
DERIVATIVE(forward132, )
DERIVATIVE(reverse132, __enzyme_autodiff0((void *)f132,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(132, 0, 1, SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
