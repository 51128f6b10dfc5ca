// --level=preoptimised --tape=checkpoint: crashes: Segmentation fault
#include "program.h"

static real f10888(RESTRICT_PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  for (int i1 = 0; i1 < n; i1++) {
    for (int i2 = 0; i2 < i1; i2++) {
      out[i2 * n + i1] = (real)0.7;
    }
  }
  return (real)0.7;
}
PLAIN(10888)
DERIVATIVE(forward10888, )
DERIVATIVE(reverse10888, KEEP(1, __enzyme_autodiff1((void *)f10888,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(10888, 0, 1, SCALAR_IS_ACTIVE),
  {0}};
