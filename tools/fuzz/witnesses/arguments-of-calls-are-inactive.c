// --level=O0 --tape=tuned --arithmetic=native --disable=undo: wrong: forward, n 3, steps 2, a b out at 0 404 808: result of lane 0 is -0.52601748631418765, not -0.51026395648067857
#include "program.h"

static real part93_0(const real *p, real *q, real t, int n) {
  q[3] += 0.2 * paired_dot(p, p, n / 2);
  if (n > 0) {
    real below = part93_0(p, q, (p[0] * q[1]), n / 2);
    t = (cos(below) - 0.3 * (t * q[n]));
  }
  return (tanh(t) * sqrt(1 + square(p[n])));
}
static real f93(PARAMETERS, struct Vector *to, const struct Vector *from) {
  real u = (real)0, v = (real)0;
  {
    real *fresh3 = (real *)malloc((n + 4) * sizeof(real));
    for (int i1 = 0; i1 < n + 4; i1++) fresh3[i1] = from->values[i1] * (0.5 * v + 0.4 * a[2]);
    real *old4 = to->values;
    to->values = fresh3;
    for (int t5 = 0; t5 < steps; t5++) {
      {
        real total9 = b[2];
        for (int i6 = 0; i6 < n; i6++) {
          real x10 = from->values[(i6 + 1) % n], y11 = 0.4;
          for (int j7 = 0; j7 < n; j7++) x10 = sin(x10 + (real)0.96);
          for (int j7 = 0; j7 < n; j7++) if ((c[index[j7]] * fresh3[3]) > 0.45313) total9 += 0.1 * sin(y11 + square((real)0.81));
          if ((v * v) <= 0.05171) x10 = fmax((s + w[i6 + 1]), 0.1037);
          total9 += 0.1 * sin((x10 + y11) + (s / (1 + square(v))));
        }
        v += 0.5 * (cos(total9) - 0.3 * cos(c[n]));
      }
      for (int i13 = 0; i13 < n; i13++) u += 0.2 * (0.7 * fresh3[i13] + 0.2 * (real)0.12);
      u += 0.3 * part93_0(from->values, fresh3, fmax(from->values[n], 0.1037), n);
    }
    for (int i14 = 0; i14 < n; i14++) v += 0.2 * (from->values[i14] * (s * out[i14]));
    for (int j2 = 0; j2 < n; j2++) fresh3[j2] = global[j2];
    to->values = old4;
    free(fresh3);
  }
  return (u + v);
}
static real plain93(const struct Arguments *x) {
  struct Vector to = {x->w, x->n};
  struct Vector from = {x->b, x->n};
  real value = f93(ARGUMENTS, &to, (x->joined ? &to : &from));
  return value;
}
DERIVATIVE(forward93, struct Vector to0 = {(d + 0)->w, x->n};
    struct Vector from0 = {(d + 0)->b, x->n};
    struct Vector to = {x->w, x->n};
    struct Vector from = {x->b, x->n};
    KEEP(2, __enzyme_fwddiff2((void *)f93,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &to, &to0,
    enzyme_dup, (x->joined ? &to : &from), (x->joined ? &to0 : &from0),
    enzyme_primal_return));)
DERIVATIVE(reverse93, struct Vector to0 = {(d + 0)->w, x->n};
    struct Vector from0 = {(d + 0)->b, x->n};
    struct Vector to = {x->w, x->n};
    struct Vector from = {x->b, x->n};
    KEEP(2, __enzyme_autodiff2((void *)f93,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_dup, &to, &to0,
    enzyme_dup, (x->joined ? &to : &from), (x->joined ? &to0 : &from0),
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(93, 1, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | TWO_NAMES),
  {0}};
