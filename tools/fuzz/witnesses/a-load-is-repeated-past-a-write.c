// --level=O2 --tape=tuned --arithmetic=default: wrong: split, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.24020575174495218, not 0.25207181746340701
#include "program.h"

static real f4(PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    real temporary0[ROW];
    memset(temporary0, 0, (n + 4) * sizeof(real));
    v = (tanh(v) * (temporary0[3] - w[0]));
    for (int i2 = 0; i2 < n; i2++) v += 0.2 * (tanh(temporary0[i2]) * fabs(out[n - 1 - i2]));
  }
  {
    real *product3 = (real *)malloc((n + 4) * sizeof(real));
    memset(product3, 0, (n + 4) * sizeof(real));
    multiply_into(product3, out, out, n);
    for (int i5 = 0; i5 < n; i5++) v += 0.2 * (product3[i5] * s);
    free(product3);
  }
  return (u + v * (0.5 * u + 0.4 * out[2]));
}
PLAIN(4)
DERIVATIVE(forward4, )
DERIVATIVE(reverse4, Half half = __enzyme_augmentfwd((void *)f4,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 1, __enzyme_reverse1((void *)f4,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0,
    half.tape)))

struct Program programs[] = {
  PROGRAM(4, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS | SPLIT),
  {0}};
