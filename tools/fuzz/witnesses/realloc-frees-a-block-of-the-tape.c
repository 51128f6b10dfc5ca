// --level=O0 --tape=checkpoint --arithmetic=strict: crashes: reverse, n 3, steps 2, a b out at 0 404 808: Segmentation fault
#include "program.h"

static __attribute__((noinline)) real pure242_0(real t) {
  const int n = 2;
  return ((t < (real)0.75 ? exp(-fabs(table[n])) : (table[2] * table[0])) + sin(t));
}
static real f242(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real *cursor5 = w;
    for (int t4 = 0; t4 < steps; t4++) {
      *cursor5 = (tanh(*cursor5) * (s < b[3] ? w[2] : b[3]));
      if (++cursor5 == w + 3) cursor5 = w;
      v += 0.1 * (cursor5 - w) * (tanh(*cursor5) * (c[1] * s));
    }
  }
  {
    struct List list1 = {0};
    append(&list1, cos(v));
    append(&list1, pure242_0(a[0]));
    append(&list1, (b[3] * s));
    for (int j3 = 0; j3 < list1.count; j3++) v += 0.2 * sin(*list1.items[j3] + (s * b[n]));
    abandon(list1.items);
  }
  return sin(u + v + erf(s));
}
PLAIN(242)
DERIVATIVE(forward242, )
DERIVATIVE(reverse242, KEEP(2, __enzyme_autodiff2((void *)f242,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(242, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | ABANDONS_MEMORY),
  {0}};
