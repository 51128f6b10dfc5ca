// --level=O0 --tape=checkpoint --arithmetic=fused: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.64491452774503299, not 0.67497571751122865
#include "program.h"

static real f52(RESTRICT_PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real *mapped1 = (real *)malloc((n + 4) * sizeof(real));
    #pragma omp parallel for schedule(static, 1)
    for (int i0 = 0; i0 < n; i0++) mapped1[i0] = sin(c[i0] * out[i0]);
    for (int i2 = 0; i2 < n; i2++) v += 0.2 * (mapped1[i2] * (w[i2 / 2] / (1 + square(u))));
    free(mapped1);
  }
  return (u + v);
}
PLAIN(52)
DERIVATIVE(forward52, KEEP(2, __enzyme_fwddiff2((void *)f52,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse52, KEEP(2, __enzyme_autodiff2((void *)f52,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(52, 1, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
