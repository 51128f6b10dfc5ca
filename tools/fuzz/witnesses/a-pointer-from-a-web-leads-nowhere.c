// --level=O0 --tape=tuned --arithmetic=native --disable=records: wrong: reverse over forward, n 3, steps 2, a b out at 0 404 808: second derivative 0 is -0, not 0.069118560324184022
#include "program.h"

static real f315(PARAMETERS) {
  real u = s, v = (real)0;
  {
    struct List list0 = {0};
    for (int i1 = 0; i1 < n; i1++) append(&list0, (a[i1] - b[i1]));
    for (int j2 = 0; j2 < list0.count; j2++) v += 0.2 * (*list0.items[j2] * (c[n] * b[3]));
    for (int j2 = 0; j2 < list0.count; j2++) free(list0.items[j2]);
    free(list0.items);
  }
  return (u + v);
}
PLAIN(315)
INNER(inner_f315, __enzyme_fwddiff1((void *)f315, a, da, b, db, out, dout, w, dw, r, dr, enzyme_dup, s, ds, enzyme_const, c, enzyme_const, index, n, steps))
DERIVATIVE(forward315, )
DERIVATIVE(reverse315, KEEP(3, __enzyme_autodiff3((void *)inner_f315, enzyme_primal_return,
    x->a, d[1].a, x->b, d[1].b, x->out, d[1].out, x->w, d[1].w, x->r, d[1].r, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    d[0].a, d[2].a, d[0].b, d[2].b, d[0].out, d[2].out, d[0].w, d[2].w, d[0].r, d[2].r, d[0].s)))

struct Program programs[] = {
  PROGRAM(315, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | OVER_FORWARD),
  {0}};
