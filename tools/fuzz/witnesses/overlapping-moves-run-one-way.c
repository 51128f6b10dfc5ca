// --level=O2 --tape=store-all --arithmetic=fused: wrong: reverse, n 5, steps 1, a b out at 2 404 0: directional derivative of lane 0 is -2.520047368983104, not -2.1864409911817493
#include "program.h"

static real f82(PARAMETERS) {
  real u = s, v = a[1];
  memmove(out + 1, a + 0, n * sizeof(real));
  for (int t0 = 0; t0 < steps; t0++) for (int i1 = 0; i1 < n; i1++) out[(t0 + 1) * n + i1] = ((0.3 * out[t0 * n + i1] + 0.4 * out[t0 * n + (i1 + 1) % n] + 0.25 * out[t0 * n + n - 1 - i1]) + 0.1 * (out[t0 * n + (i1 + 1) % n] * fraction(out[t0 * n + i1])));
  return (u + v);
}
PLAIN(82)
DERIVATIVE(forward82, KEEP(2, __enzyme_fwddiff2((void *)f82, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_dup, x->s, d[0].s, d[1].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse82, KEEP(1, __enzyme_autodiff1((void *)f82,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(82, 2, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
