// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 2.0819393528103514, not 2.5743576240106445
#include "program.h"

static real f6(PARAMETERS, const struct Span *span) {
  real u = s, v = a[1];
  {
    real *begin0 = span->begin, *end1 = span->end;
    for (int t5 = 0; t5 < steps; t5++) {
      for (real *p2 = begin0; end1 - p2 > 1; p2 += 2) p2[1] += 0.2 * (0.7 * p2[1] + 0.2 * (a[2] * b[3]));
    }
  }
  for (int i12 = 0; i12 < n; i12++) v += 0.1 * snapped(atan2(s, 2 + sin(a[i12]))) * w[index[i12]];
  {
    real *begin6 = span->begin, *end7 = span->end;
    for (int t11 = 0; t11 < steps; t11++) {
      for (real *p8 = begin6, *q9 = end7; p8 < q9; p8++, q9--) *p8 += 0.2 * (tanh(*p8) * square(u));
    }
  }
  return (u + v);
}
static real plain6(const struct Arguments *x) {
  struct Span span = {x->w, x->w + x->n};
  real value = f6(ARGUMENTS, &span);
  return value;
}
DERIVATIVE(forward6, struct Span span0 = {(d + 0)->w, (d + 0)->w + x->n};
    struct Span span = {x->w, x->w + x->n};
    KEEP(2, __enzyme_fwddiff2((void *)f6,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &span, &span0,
    enzyme_primal_return));)
DERIVATIVE(reverse6, struct Span span0 = {(d + 0)->w, (d + 0)->w + x->n};
    struct Span span = {x->w, x->w + x->n};
    KEEP(2, __enzyme_autodiff2((void *)f6,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &span, &span0,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(6, 1, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
