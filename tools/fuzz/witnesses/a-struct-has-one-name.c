// --level=O2 --tape=tuned --arithmetic=native: wrong: reverse, n 5, steps 2, a b out at 0 0 0, names joined: directional derivative of lane 0 is 1.7408711504898644, not 1.7254745632059052
#include "program.h"

static __attribute__((noinline)) real part385_2(const real *p, real *q, real t, int n) {
  for (int i3 = n - 1; i3 >= 0; i3--) q[i3 + 2] = (q[i3 + 1] * cos(p[i3]));
  {
    const real *p4 = (p[1] + p[n]) >= 0.05171 ? p : table;
    {
      real product5[n + 4];
      memset(product5, 0, (n + 4) * sizeof(real));
      multiply_into(product5, p, q, n);
      for (int i7 = 0; i7 < n; i7++) t += 0.2 * (tanh(product5[i7]) * through_wider(p[i7 + 2]));
    }
    t = (tanh(t) * fabs(t));
    t += 0.3 * (cos(p4[3]) - 0.3 * fmax(p4[0], 0.1037));
  }
  if (n > 0) {
    real below = part385_2(p + 1, q + 1, q[2], n / 2);
    t = (0.7 * below + 0.2 * ((real)0.07 < p[1] ? p[3] : t));
  }
  for (int i8 = 0; i8 < n; i8++) {
    q[i8] *= 1 + 0.2 * sin(((p[i8] * t) + p[i8 / 2]));
    t += 0.3 * (through_wider(p[i8 + 1]) * (t / (1 + square(t))));
    t = sin(t + (p[i8] / (1 + square(t))));
  }
  return (cos(t) - 0.3 * (t - p[2]));
}
static real f385(PARAMETERS, struct Vector *to, const struct Vector *from) {
  real u = (real)0, v = (real)0;
  {
    real fresh11[ROW];
    for (int i9 = 0; i9 < n + 4; i9++) fresh11[i9] = from->values[i9] * (0.3 + s);
    real *old12 = to->values;
    to->values = fresh11;
    for (int i13 = 0; i13 < n; i13++) v += 0.2 * (tanh(w[i13]) * ((real)1.06 + c[i13]));
    u += 0.3 * part385_2(from->values, w, (c[2] * (real)0.86), n);
    for (int i14 = 0; i14 < n; i14++) u += 0.2 * (cos(from->values[i14]) - 0.3 * cos(out[i14]));
    for (int j10 = 0; j10 < n; j10++) fresh11[j10] = out[j10 * n + j10];
    to->values = old12;
  }
  return sin(u + v + (out[n] / (1 + square(s))));
}
static real plain385(const struct Arguments *x) {
  struct Vector to = {x->w, x->n};
  struct Vector from = {x->b, x->n};
  real value = f385(ARGUMENTS, &to, (x->joined ? &to : &from));
  return value;
}
DERIVATIVE(forward385, )
DERIVATIVE(reverse385, struct Vector to0 = {(d + 0)->w, x->n};
    struct Vector from0 = {(d + 0)->b, x->n};
    struct Vector to = {x->w, x->n};
    struct Vector from = {x->b, x->n};
    KEEP(1, __enzyme_autodiff1((void *)f385,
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
  PROGRAM(385, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | TWO_NAMES),
  {0}};
