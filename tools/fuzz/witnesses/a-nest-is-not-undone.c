// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.27964103923714928, not 0.27963900112870521
#include "program.h"

static real pure1382_0(real t) {
  const int n = 2;
  return (negate_bits((table[n] * table[0])) + sin(t));
}
static real f1382(PARAMETERS, real *begin, real *end) {
  real u = s, v = a[1];
  for (real *p1 = begin, *q2 = end; p1 < q2; p1++, q2--) *p1 = (*p1 * pure1382_0(c[n]));
  {
    for (int i4 = 0; i4 < n; i4++) for (int j5 = 0; j5 < n; j5++) {
      real total7 = 0;
      for (int k6 = 0; k6 < n; k6++) total7 += 0.1 * w[k6] * w[(j5 + k6) / 2];
      w[(i4 + j5) % n] = tanh(total7 + w[i4]);
    }
    for (int i4 = 0; i4 < n; i4++) for (int j5 = 0; j5 < n; j5++) for (int k6 = 0; k6 < n; k6++) w[(i4 + k6) / 2] += 0.001 * sin(c[n - 1 - i4]);
  }
  return (u + v);
}
static real plain1382(const struct Arguments *x) {
  real value = f1382(ARGUMENTS, x->w, x->w + x->n);
  return value;
}
DERIVATIVE(forward1382, KEEP(2, __enzyme_fwddiff2((void *)f1382,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, x->w, (d + 0)->w,
    enzyme_dup, x->w + x->n, (d + 0)->w + x->n,
    enzyme_primal_return));)
DERIVATIVE(reverse1382, KEEP(3, __enzyme_autodiff3((void *)f1382, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, x->w, (d + 0)->w, (d + 1)->w,
    enzyme_dup, x->w + x->n, (d + 0)->w + x->n, (d + 1)->w + x->n,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(1382, 1, 2, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
