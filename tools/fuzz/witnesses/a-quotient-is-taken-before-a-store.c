// --level=O0 --tape=tuned --arithmetic=fused: wrong: split, n 5, steps 1, a b out at 2 404 0: primal cell 1212 is -0.00098034300188893481, not -0.0009803869508136834
#include "program.h"

static real f114(PARAMETERS) {
  real u = s, v = a[1];
  for (int i2 = 0; i2 < n; i2++) {
    real x3 = 0.7 * (0.5 * fabs(v) + a[n]);
    real x4 = 0.7 * (a[n] + 0.3 * x3);
    real x5 = 0.7 * (0.5 * w[0] - 0.4 * (s - s));
    real x6 = 0.7 * (x5 + 0.3 * (v - c[n - 1 - i2]));
    real x7 = 0.7 * (w[0] * x5);
    real x8 = 0.7 * (w[0] / (1.5 + square((c[index[i2]] * c[i2]))));
    w[0] = 0.3 * w[0] + 0.4 * (guarded_log(s) / (1.5 + square(x3)));
    v = 0.3 * v + 0.4 * sqrt(1 + square((w[i2] * c[i2]) * x8));
  }
  for (int t0 = 0; t0 < steps; t0++) {
    for (int i1 = 0; i1 < n; i1++) u += 0.2 * (tanh(w[i1]) * log(1.5 + sin(s)));
    w[t0 / 4] = (tanh(w[t0 / 4]) * (1 / (2 + cos(c[2]))));
    w[t0 % 3] = (tanh(w[t0 % 3]) * c[1]);
  }
  return (u * cos(v));
}
PLAIN(114)
DERIVATIVE(forward114, )
DERIVATIVE(reverse114, Half half = __enzyme_augmentfwd((void *)f114,
    enzyme_memory_budget, 100,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 1, __enzyme_reverse1((void *)f114,
    enzyme_memory_budget, 100,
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
  PROGRAM(114, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS | SPLIT),
  {0}};
