// --level=O0 --tape=tuned --arithmetic=fused: crashes: reverse, n 3, steps 2, a b out at 0 404 808: Aborted error: out of memory for a derivative's tape: see what is stored with --explain
#include "program.h"

static real f118(PARAMETERS, const struct Span *span) {
  real u = s, v = a[1];
  {
    real *begin9 = span->begin, *end10 = span->end;
    for (int t14 = 0; t14 < steps; t14++) {
      for (real *p11 = begin9; p11 < end10; p11++) *p11 = sin(*p11 + (u * a[2]));
    }
  }
  return (u * cos(v));
}
static real plain118(const struct Arguments *x) {
  struct Span span = {x->w, x->w + x->n};
  real value = f118(ARGUMENTS, &span);
  return value;
}
DERIVATIVE(forward118, struct Span span0 = {(d + 0)->w, (d + 0)->w + x->n};
    struct Span span = {x->w, x->w + x->n};
    KEEP(2, __enzyme_fwddiff2((void *)f118,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &span, &span0,
    enzyme_primal_return));)
DERIVATIVE(reverse118, struct Span span0 = {(d + 0)->w, (d + 0)->w + x->n};
    struct Span span = {x->w, x->w + x->n};
    KEEP(2, __enzyme_autodiff2((void *)f118,
    enzyme_memory_budget, 1,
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
  PROGRAM(118, 1, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
