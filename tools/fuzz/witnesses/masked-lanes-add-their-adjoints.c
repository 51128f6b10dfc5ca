// --level=O2 --tape=tuned --arithmetic=fused: wrong: reverse, n 7, steps 12, a b out at 0 404 808: directional derivative of lane 0 is 0.13773579880266223, not 0.12026723753984836
#define SINGLE 1
#include "program.h"

static real f707(RESTRICT_PARAMETERS) {
  real u = s, v = a[1];
  {
    real total3 = out[3];
    for (int i0 = 0; i0 < n; i0++) {
      real x4 = s, y5 = 0.4f;
      {
        real *scratch6 = (real *)calloc(n + 4, sizeof(real));
        memcpy(scratch6, out + 0, 3 * sizeof(real));
        for (int j1 = 0; j1 < n; j1++) scratch6[j1 % 3] *= 1 + 0.2f * sin((x4 * softplus(a[j1 + 2])));
        y5 += scratch6[n % 3];
        free(scratch6);
      }
      if (i0 < 3) {
        if (i0 == 2) y5 = (log(1.5f + sin(c[i0 + 2])) / (1 + square(u)));
        total3 -= 0.1f * (a[i0 * n + i0] * (b[i0] / (1 + square(u))));
      }
      total3 += 0.1f * (0.7f * (x4 + y5) + 0.2f * b[i0]);
    }
    v += 0.5f * sin(total3 + (c[3] * v));
  }
  return (cos(u + v) - 0.3f * (c[3] * (real)0.97f));
}
PLAIN(707)
DERIVATIVE(forward707, KEEP(2, __enzyme_fwddiff2((void *)f707,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse707, KEEP(1, __enzyme_autodiff1((void *)f707,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(707, 1, 1, RETURNS_PRIMAL | SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
