// --level=O2 --tape=tuned --arithmetic=fused --disable=inline: wrong: reverse, n 5, steps 2, a b out at 0 0 0, names joined: directional derivative of lane 0 is 0, not 0.0042070921459662677
#include "program.h"

static real f1300994(PARAMETERS, struct Vector *to, const struct Vector *from) {
  real u = (real)0.7, v = (real)0.7;
  {
    real *fresh2 = (real *)malloc((n + 4) * sizeof(real));
    for (int i0 = 0; i0 < n + 4; i0++) fresh2[i0] = from->values[i0] * (real)0.7;
    real *old3 = to->values;
    to->values = fresh2;
    for (int i4 = 0; i4 < n; i4++) v += 0.2 * (cos(from->values[i4]) - 0.3 * ((real)0.7 / (1 + square(global[index[i4]]))));
    to->values = old3;
    free(fresh2);
  }
  return (u + v);
}
static real plain1300994(const struct Arguments *x) {
  struct Vector to = {x->w, x->n};
  struct Vector from = {x->b, x->n};
  real value = f1300994(ARGUMENTS, &to, (x->joined ? &to : &from));
  return value;
}
DERIVATIVE(forward1300994, )
DERIVATIVE(reverse1300994, struct Vector to0 = {(d + 0)->w, x->n};
    struct Vector from0 = {(d + 0)->b, x->n};
    struct Vector to = {x->w, x->n};
    struct Vector from = {x->b, x->n};
    KEEP(1, __enzyme_autodiff1((void *)f1300994,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &to, &to0,
    enzyme_dup, (x->joined ? &to : &from), (x->joined ? &to0 : &from0)));)

struct Program programs[] = {
  PROGRAM(1300994, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | TWO_NAMES),
  {0}};
