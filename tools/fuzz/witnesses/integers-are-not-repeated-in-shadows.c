// --level=O0 --tape=tuned --arithmetic=strict: wrong: forward, n 3, steps 2, a b out at 0 404 808: shadow tag 2 is 2, not 3
#include "program.h"

static real f169(RESTRICT_PARAMETERS) {
  real u = (real)0, v = (real)0;
  for (int i2 = n - 1; i2 >= 0; i2--) {
    {
      struct Record copy3 = r[i2 % 3];
      copy3.tag += n;
      copy3.p = a;
      r[2] = copy3;
      v += 0.3 * weigh(copy3);
    }
    {
      real total7 = a[i2];
      for (int i4 = 0; i4 < n; i4++) {
        real x8 = a[n - 1 - i4], y9 = 0.4;
        for (int j5 = 0; j5 < n; j5++) if (n % 2) total7 += 0.1 * (0.7 * y9 + 0.2 * out[2 * j5]);
        if (b[i4 + 2] >= 0.05171) x8 = v;
        total7 += 0.1 * (0.7 * (x8 + y9) + 0.2 * (-a[n - 1 - i4]));
      }
      u += 0.5 * (0.7 * total7 + 0.2 * a[2]);
    }
  }
  {
    struct Record copy1 = r[n % 3];
    copy1.v[copy1.tag % 2] = (0.3 + (s < u ? v : a[2]));
    copy1.p = b;
    copy1 = turned(copy1, exp(-fabs((real)1.17)));
    w[0] += 0.3 * weigh(copy1);
  }
  for (int i0 = 0; i0 < n; i0++) w[i0] = (a[i0 + 1] * (c[i0] + c[i0]));
  return (u + v);
}
PLAIN(169)
DERIVATIVE(forward169, KEEP(1, __enzyme_fwddiff1((void *)f169,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse169, KEEP(1, __enzyme_autodiff1((void *)f169,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(169, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
