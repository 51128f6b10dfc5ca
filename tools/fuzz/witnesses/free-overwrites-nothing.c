// --level=O2 --tape=tuned --arithmetic=default: crashes: reverse, n 7, steps 12, a b out at 0 404 808: Aborted malloc_consolidate(): unaligned fastbin chunk detected
#include "program.h"
#include "rules.h"

static real f2(PARAMETERS) {
  real u = s, v = a[1];
  {
    real *scratch9 = (real *)calloc(n + 4, sizeof(real));
    for (int t10 = 0; t10 < steps; t10++) {
      u += 0.1 * ruled_dot(scratch9, c, n);
      for (int i8 = 0; i8 < n; i8++) scratch9[i8] = (scratch9[i8 + 1] * exp(-fabs(out[n - 1 - i8])));
    }
    free(scratch9);
  }
  return (u * cos(v));
}
PLAIN(2)
DERIVATIVE(forward2, )
DERIVATIVE(reverse2, KEEP(1, __enzyme_autodiff1((void *)f2,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(2, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
