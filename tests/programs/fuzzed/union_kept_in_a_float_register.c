// --level=preoptimised --tape=tuned --arithmetic=fused: refused: cannot differentiate integer or bytewise work on the bits of an active float
#include "program.h"

static real f800390(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    struct Cell cell3;
    if ((cell3.is_real = exp(-fabs(c[3])) >= 0.45313)) cell3.as.x = w[n];
    else cell3.as.k = n + 1;
    struct Cell copy4 = cell3;
    for (int i5 = 0; i5 < n; i5++) {
      w[n - 1 - i5] = ((c[i5 + 1] * b[3]) / (1 + square((c[i5 + 1] + a[i5]))));
      {
        const real *p6 = sqrt(1 + square(c[2 * i5])) > 0.45313 ? c : c;
        {
          real u11[n + 4];
          for (int i13 = 0; i13 < n + 4; i13++) u11[i13] = c[i13] * u;
          real u12[n + 4];
          memset(u12, 0, (n + 4) * sizeof(real));
          real *now9 = u11, *next10 = u12;
          for (int t7 = 0; t7 < steps; t7++) {
            for (int i8 = 0; i8 < n; i8++) next10[i8 + 1] = ((0.3 * now9[i8] + 0.4 * now9[i8 + 1] + 0.25 * now9[i8 + 2]) + 0.1 * (0.7 * now9[i8 + 1] + 0.2 * (0.5 * now9[i8 + 2] + 0.4 * w[(i5 + 1) % n])));
            for (int i8 = 0; i8 < n; i8++) now9[i8 + 1] = next10[i8 + 1];
          }
          for (int i15 = 0; i15 < n; i15++) v += 0.2 * (0.7 * now9[i15] + 0.2 * log(1.5 + sin(p6[i15 / 2])));
        }
        v += 0.3 * sin(p6[i5] + (s - b[2 * i5]));
      }
      w[i5] -= 0.2 * fabs((s * c[i5]));
    }
    out[0] += 0.2 * (copy4.is_real ? (0.7 * copy4.as.x + 0.2 * (0.5 * (real)0.16 + 0.4 * c[1])) : 0.1 * copy4.as.k * c[2]);
  }
  {
    real mapped1[ROW];
    #pragma omp parallel for
    for (int i0 = 0; i0 < n; i0++) mapped1[i0] = sin(c[i0] + (0.5 * (real)0.57 + 0.4 * c[i0]));
    for (int i2 = 0; i2 < n; i2++) u += 0.2 * (mapped1[i2] * (u / (1 + square(s))));
  }
  return (u * cos(v));
}
PLAIN(800390)
DERIVATIVE(forward800390, )
DERIVATIVE(reverse800390, KEEP(1, __enzyme_autodiff1((void *)f800390,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(800390, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
