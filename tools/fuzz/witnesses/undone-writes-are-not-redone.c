// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: primal cell 1 is -0.69804854244345649, not -0.35506493412954043
#include "program.h"

static real f8(PARAMETERS) {
  real u = (real)0, v = a[1];
  for (int i2 = 0; i2 < n; i2++) b[i2] = b < out ? (cos(b[i2]) - 0.3 * (real)0.22) : (tanh(b[i2 + 1]) * ((real)1.11 * a[i2]));
  {
    const real *p3 = sin(a[2]) <= 0.45313 ? c : a;
    {
      real best7 = 0.0713;
      for (int i4 = 0; i4 < n; i4++) {
        real total6 = 0;
        for (int j5 = 0; j5 < n; j5++) {
          total6 += 0.2 * (cos(a[(i4 + j5) / 2]) - 0.3 * (s + v));
          a[j5] += 0.1 * s;
        }
        if (total6 > best7) best7 = total6;
      }
      v += 0.3 * best7;
    }
    {
      real now9 = c[2], before10 = 0;
      for (int i8 = 0; i8 < n; i8++) {
        before10 = now9;
        now9 = (0.7 * now9 + 0.2 * (p3[i8] * w[i8 * n + i8]));
      }
      a[2] += 0.3 * before10 + 0.2 * now9;
    }
    a[3] += 0.3 * (tanh(p3[2]) * (s * b[3]));
  }
  {
    real *p1s[2] = {a, a}, *p1 = p1s[((a[2] - a[n]) < -0.35297) != 0];
    p1[1] = (0.7 * p1[1] + 0.2 * (u - s));
    u += 0.3 * (0.7 * p1[0] + 0.2 * (0.5 * p1[0] + 0.4 * p1[0]));
  }
  return (u + v);
}
PLAIN(8)
DERIVATIVE(forward8, )
DERIVATIVE(reverse8, KEEP(1, __enzyme_autodiff1((void *)f8,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(8, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
