// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 1.3296867032077233, not 1.4932535843825663
#include "program.h"

static real f6(PARAMETERS, const struct Span *span) {
  real u = (real)0, v = a[1];
  {
    real *begin6 = span->begin, *end7 = span->end;
    for (int t11 = 0; t11 < steps; t11++) {
      for (real *p8 = begin6, *q9 = end7; p8 < q9; p8++, q9--) *p8 += 0.2 * (tanh(*p8) * square(u));
    }
  }
  {
    real *begin0 = span->begin, *end1 = span->end;
    for (int t5 = 0; t5 < steps; t5++) {
      for (real *p2 = begin0; end1 - p2 > 1; p2 += 2) p2[1] += 0.2 * (0.7 * p2[1] + 0.2 * (a[2] * b[3]));
    }
  }
  {
    real *u16 = (real *)malloc((n + 4) * sizeof(real));
    memset(u16, 0, (n + 4) * sizeof(real));
    real *u17 = (real *)calloc(n + 4, sizeof(real));
    real *now14 = u16, *next15 = u17;
    for (int t12 = 0; t12 < steps; t12++) {
      for (int i13 = 0; i13 < n; i13++) next15[i13 + 1] = ((0.3 * now14[i13] + 0.4 * now14[i13 + 1] + 0.25 * now14[i13 + 2]) + 0.1 * (cos(now14[i13 + 1]) - 0.3 * (now14[i13 + 2] - now14[i13 + 2])));
      next15[3] += 0.3 * (0.5 * (s * (real)0.2) + 0.4 * (s - v));
      now14 = t12 % 2 ? u16 : u17;
      next15 = t12 % 2 ? u17 : u16;
    }
    for (int i19 = 0; i19 < n; i19++) v += 0.2 * (0.7 * now14[i19] + 0.2 * (s * a[i19 + 1]));
    free(u16);
    free(u17);
  }
  return (u * cos(v));
}
static real plain6(const struct Arguments *x) {
  struct Span span = {x->w, x->w + x->n};
  real value = f6(ARGUMENTS, &span);
  return value;
}
DERIVATIVE(forward6, )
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
  PROGRAM(6, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
