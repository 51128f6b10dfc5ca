// --level=O2 --tape=tuned --arithmetic=strict: `free` is put off, and nothing declared it
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static real f2002957(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0.7, v = (real)0.7;
  {
    struct List list8 = {0};
    for (int i9 = 0; i9 < n; i9++) append(&list8, s);
    for (int j10 = 0; j10 < list8.count; j10++) v += 0.2 * *list8.items[j10];
    abandon(list8.items);
  }
  return (u + v);
}
PLAIN(2002957)
INNER(inner_f2002957, __enzyme_autodiff1((void *)f2002957, a, da, b, db, out, dout, w, dw, r, dr, enzyme_out, s, enzyme_const, c, enzyme_const, index, n, steps))
DERIVATIVE(forward2002957, )
DERIVATIVE(reverse2002957, KEEP(3, __enzyme_autodiff3((void *)inner_f2002957, enzyme_primal_return,
    x->a, d[1].a, x->b, d[1].b, x->out, d[1].out, x->w, d[1].w, x->r, d[1].r, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    d[0].a, d[2].a, d[0].b, d[2].b, d[0].out, d[2].out, d[0].w, d[2].w, d[0].r, d[2].r, d[0].s)))

struct Program programs[] = {
  PROGRAM(2002957, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | OVER_REVERSE | ABANDONS_MEMORY),
  {0}};
