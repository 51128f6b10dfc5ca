// --level=O0 --tape=tuned --arithmetic=fused: crashes: reverse, n 3, steps 2, a b out at 0 404 808: Aborted error: out of memory for a derivative's tape: lower --memory-budget, or see what is stored with --explain
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static real f238(PARAMETERS, real *begin, real *end) {
  real u = s, v = (real)0;
  for (int t3 = 0; t3 < steps; t3++) {
    for (real *p0 = begin; p0 != end; p0++) *p0 = (*p0 * (s / (1 + square(c[2]))));
  }
  {
    Reals now6(n + 4, v);
    for (int t4 = 0; t4 < steps; t4++) {
      Reals next7(n + 4);
      for (int i5 = 0; i5 < n; i5++) next7[i5] = (0.7 * now6[i5] + 0.2 * atan(c[i5]));
      now6 = std::move(next7);
    }
    for (int i9 = 0; i9 < n; i9++) v += 0.2 * (cos(now6[i9]) - 0.3 * cos(s));
  }
  return (u * cos(v));
}
static real plain238(const struct Arguments *x) {
  real value = f238(ARGUMENTS, x->out, x->out + x->n);
  return value;
}
DERIVATIVE(forward238, )
DERIVATIVE(reverse238, KEEP(1, __enzyme_autodiff1((void *)f238,
    enzyme_memory_budget, 1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, x->out, (d + 0)->out,
    enzyme_dup, x->out + x->n, (d + 0)->out + x->n));)

struct Program programs[] = {
  PROGRAM(238, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
