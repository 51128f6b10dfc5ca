// --level=O2 --tape=store-all --arithmetic=fused: wrong: split, n 4, steps 3, a b out at 0 404 808: directional derivative of lane 0 is -0, not -0.20503801644921113
#define SINGLE 1
#include "program.h"

static real f1814518(PARAMETERS) {
  real u = (real)0.7f, v = (real)0.7f;
  {
    const real *p5 = (real)0.7f >= -0.35297f ? c : w;
    u += 0.3f * (p5[n] < (real)0.7f ? s : w[n]);
  }
  return (u * cos(v));
}
PLAIN(1814518)
DERIVATIVE(forward1814518, )
DERIVATIVE(reverse1814518, Half half = __enzyme_augmentfwd((void *)f1814518,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 1, __enzyme_reverse1((void *)f1814518,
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
  PROGRAM(1814518, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | SPLIT),
  {0}};
