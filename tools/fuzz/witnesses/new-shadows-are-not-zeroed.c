// --level=O0 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 2.2561782525458257e+127, not -1.0607765706512791
#include "program.h"

static real f21(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real *resized0 = (real *)malloc((n + 6) * sizeof(real));
    for (int i1 = 0; i1 < n + 6; i1++) resized0[i1] = (tanh(a[i1 / 2]) * ((real)0.99 * c[1]));
    v = s;
    resized0 = (real *)realloc(resized0, (4 * n + 40) * sizeof(real));
    for (int i2 = 0; i2 < n; i2++) v += 0.2 * (0.7 * resized0[i2] + 0.2 * fabs(out[2 * i2]));
    free(resized0);
  }
  return (u * cos(v));
}
PLAIN(21)
DERIVATIVE(forward21, )
DERIVATIVE(reverse21, KEEP(1, __enzyme_autodiff1((void *)f21,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(21, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
