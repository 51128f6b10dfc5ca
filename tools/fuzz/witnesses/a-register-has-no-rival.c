// --level=O0 --tape=tuned --arithmetic=fused --disable=terms: wrong: split, n 5, steps 2, a b out at 0 0 0: primal cell 0 is 0.40637071367570965, not 0.42164896636285115
#include "program.h"

static real f1366(PARAMETERS) {
  real u = (real)0, v = a[1];
  for (int i1 = 1; i1 < n; i1 += 2) {
    out[(i1 + 1) % n] += 0.3 * b[i1 * n + i1];
    for (int i2 = 0; i2 < n; i2++) for (int j3 = i2; j3 < n; j3++) {
      real f4 = 0.05 * (b[j3] - b[i2]) / (1 + square(b[j3]));
      out[i2] += f4;
      out[j3] -= 0.7 * f4;
    }
  }
  return (u + v);
}
PLAIN(1366)
DERIVATIVE(forward1366, )
DERIVATIVE(reverse1366, Half half = __enzyme_augmentfwd((void *)f1366,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 1, 1, __enzyme_reverse1((void *)f1366,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0,
    half.tape)))

struct Program programs[] = {
  PROGRAM(1366, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | SPLIT),
  {0}};
