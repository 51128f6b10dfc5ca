// --level=O0 --tape=tuned --arithmetic=native --disable=undo: wrong: reverse, n 4, steps 3, a b out at 0 404 808: directional derivative of lane 0 is -0.19168844382081363, not -0.17428256479489165
#include "program.h"
#include "names.h"

static real f94(PARAMETERS, real *named) {
  real u = (real)0, v = (real)0;
  for (int t4 = 0; t4 < steps; t4++) {
    for (int i2 = 0; i2 < n; i2++) named[i2] = (a[i2] * sin(s));
    for (int i3 = 0; i3 < n; i3++) u += 0.2 * sin(cells[i3] + (named[i3] * u));
  }
  for (int t6 = 0; t6 < steps; t6++) {
    for (int i5 = 0; i5 < n; i5++) a[i5] = a > b + n ? (cos(a[i5]) - 0.3 * cos(cells[i5 + 1])) : (cos(a[i5 + 1]) - 0.3 * c[2 * i5]);
  }
  return (u + v);
}
static real plain94(const struct Arguments *x) {
  real value = f94(ARGUMENTS, second_name(x));
  return value;
}
DERIVATIVE(forward94, )
DERIVATIVE(reverse94, real zeros0[ROW] = {0};
    KEEP(1, __enzyme_autodiff1((void *)f94,
    enzyme_memory_budget, 500,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, second_name(x), zeros0));)

struct Program programs[] = {
  PROGRAM(94, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | TWO_NAMES),
  {0}};
