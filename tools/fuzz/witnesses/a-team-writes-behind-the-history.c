// --level=O0 --tape=tuned --arithmetic=fused --disable=updates: wrong: reverse, n 3, steps 2, a b out at 0 404 808: primal cell 1212 is -0.025157232006914221, not 0.13063093702056616
#include "program.h"

static real f352(PARAMETERS) {
  real u = s, v = a[1];
  {
    real next1[n + 4];
    for (int t2 = 0; t2 < steps; t2++) {
      #pragma omp parallel for schedule(static, 1)
      for (int i0 = 0; i0 < n; i0++) next1[i0] = 0.7 * w[i0 + 1] + 0.3 * sin(w[i0] * out[n - 1 - i0]);
      #pragma omp parallel for
      for (int i0 = 0; i0 < n; i0++) w[i0] = next1[i0];
    }
  }
  return (u + v);
}
PLAIN(352)
DERIVATIVE(forward352, KEEP(1, __enzyme_fwddiff1((void *)f352,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse352, KEEP(1, __enzyme_autodiff1((void *)f352,
    enzyme_memory_budget, 1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(352, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
