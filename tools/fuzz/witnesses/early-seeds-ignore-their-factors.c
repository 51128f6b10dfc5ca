// --level=O0 --tape=tuned --arithmetic=native: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 2.100525379441438, not 2.0892777077386602
#include "program.h"

static __attribute__((noinline)) real pure680_0(real t) {
  const int n = 2;
  return (((t * t) - sqrt(1 + square(table[3]))) + sin(t));
}
static real part680_1(const real *p, real *q, real t, int n) {
  for (int k2 = 0; k2 < 6 && n > 3; k2++) {
    {
      real old3 = p[n];
      t = sin(t + (0.5 * t + 0.4 * q[2]));
      q[1] += 0.3 * ((p[1] - t) + (q[1] < q[2] ? p[1] : old3));
      q[3] += 0.3 * (tanh(old3) * (-p[3]));
    }
    t += 0.3 * log(1.5 + sin((t - p[1])));
  }
  if (n > 0) {
    real below = part680_1(p + 1, q + 1, p[3], n / 2);
    t = (0.7 * below + 0.2 * square(p[1]));
  }
  return sin(t + ((real)0.38 - q[2]));
}
static real f680(PARAMETERS) {
  real u = s, v = a[1];
  v = (cos(v) - 0.3 * (s + v));
  {
    real result16 = ((0.5 * (real)0.5 + 0.4 * b[n]) <= 0.05171 ? part680_1 : part680_1)(out, w, pure680_0(out[0]), n);
    w[3] += 0.3 * result16;
  }
  {
    real total4 = b[n];
    for (int i5 = 0; i5 < n; i5++) {
      {
        for (int i6 = 0; i6 < n; i6++) {
          {
            real x7 = u, y8 = 0.4;
            real *own9 = (real *)malloc((n + 4) * sizeof(real));
            memset(own9, 0, (n + 4) * sizeof(real));
            own9[i5] *= 1 + 0.2 * sin(v);
            free(own9);
            total4 += 0.1 * ((x7 + y8) * (c[2 * i6] * v));
          }
        }
      }
    }
    total4 *= 1 + 0.1 * n;
    if ((s * out[1]) <= -0.35297) for (int i11 = 0; i11 < n; i11++) {
      {
        real x12 = v, y13 = 0.4;
        if (i11 < 3) x12 = ((b[2] + b[i11 + 1]) * atan2(c[i11], 2 + sin(v)));
        total4 += 0.1 * ((x12 + y13) * b[i11 + 1]);
      }
      if (n % 2) {
        total4 -= 0.1 * log(1.5 + sin(b[i11]));
        break;
      }
    }
    u += total4 * s;
  }
  return (u + v);
}
PLAIN(680)
DERIVATIVE(forward680, )
DERIVATIVE(reverse680, KEEP(1, __enzyme_autodiff1((void *)f680,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(680, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
