// --level=O2 --tape=tuned --arithmetic=native: wrong: reverse, n 5, steps 2, a b out at 0 0 0, names joined: directional derivative of lane 0 is 0.1095952379231197, not 0.10962880940644069
#include "program.h"

static real f388(PARAMETERS, struct Vector *to, const struct Vector *from) {
  real u = (real)0, v = a[1];
  {
    real fresh3[n + 4];
    for (int i1 = 0; i1 < n + 4; i1++) fresh3[i1] = from->values[i1] * (c[2] - c[1]);
    real *old4 = to->values;
    to->values = fresh3;
    v = (v * (from->values[3] - u));
    for (int i5 = 0; i5 < n; i5++) v += 0.2 * (tanh(from->values[i5]) * c[i5]);
    for (int j2 = 0; j2 < n; j2++) fresh3[j2] = c[1];
    to->values = old4;
  }
  w[3] = 0.74;
  return (u + v);
}
static real plain388(const struct Arguments *x) {
  struct Vector to = {x->w, x->n};
  struct Vector from = {x->b, x->n};
  real value = f388(ARGUMENTS, &to, (x->joined ? &to : &from));
  return value;
}
DERIVATIVE(forward388, )
DERIVATIVE(reverse388, struct Vector to0 = {(d + 0)->w, x->n};
    struct Vector to1 = {(d + 1)->w, x->n};
    struct Vector from0 = {(d + 0)->b, x->n};
    struct Vector from1 = {(d + 1)->b, x->n};
    struct Vector to = {x->w, x->n};
    struct Vector from = {x->b, x->n};
    KEEP(3, __enzyme_autodiff3((void *)f388, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &to, &to0, &to1,
    enzyme_dup, (x->joined ? &to : &from), (x->joined ? &to0 : &from0), (x->joined ? &to1 : &from1),
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(388, 0, 2, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | TWO_NAMES),
  {0}};
