// --level=O0 --tape=tuned --arithmetic=native: crashes: reverse, n 7, steps 12, a b out at 0 404 808: Segmentation fault
#include "program.h"

static real f140(PARAMETERS, real *begin, real *end) {
  real u = s, v = (real)0;
  for (int t4 = 0; t4 < steps; t4++) {
    for (real *p1 = begin; p1 != end; p1++) *p1 = (*p1 * (v / (1 + square(w[n]))));
  }
  for (int t5 = 0; t5 < steps; t5++) for (int i6 = 0; i6 < n; i6++) b[(t5 + 1) * n + i6] = ((0.3 * b[t5 * n + i6] + 0.4 * b[t5 * n + i6 + 1] + 0.25 * b[t5 * n + i6 + 2]) + 0.1 * (tanh(b[t5 * n + i6 + 1]) * (0.3 + w[1])));
  return (u * cos(v));
}
static real plain140(const struct Arguments *x) {
  real value = f140(ARGUMENTS, x->b, x->b + x->n);
  return value;
}
DERIVATIVE(forward140, )
DERIVATIVE(reverse140, KEEP(1, __enzyme_autodiff1((void *)f140,
    enzyme_memory_budget, 500,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, x->b, (d + 0)->b,
    enzyme_dup, x->b + x->n, (d + 0)->b + x->n));)

struct Program programs[] = {
  PROGRAM(140, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
