// --level=O0 --tape=tuned --arithmetic=strict
// A write to an argument or to a local array was put back for a rule, and made again in a frame that had ended.
#define CONTAINERS 1
#include "program.h"
#include "objects.h"
#include "rules.h"

static real f800457(PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    for (int t3 = 0; t3 < steps; t3++) {
      u += 0.1 * ruled_dot(w, w, n);
      for (int i2 = 0; i2 < n; i2++) w[i2] = (w[i2 + 1] * ((real)0.14 / (1 + square(v))));
    }
  }
  try {
    out[2] = (erf(a[3]) * fabs(a[2]));
    {
      real u9[ROW];
      memcpy(u9, out, (n + 4) * sizeof(real));
      real *now6 = a, *next7 = u9;
      for (int t4 = 0; t4 < steps; t4++) {
        for (int i5 = 0; i5 < n; i5++) next7[i5 + 1] = ((0.3 * now6[i5] + 0.4 * now6[i5 + 1] + 0.25 * now6[i5 + 2]) + 0.1 * (0.7 * now6[i5 + 1] + 0.2 * (b[i5] - b[i5 / 2])));
        now6 = t4 % 2 ? a : u9;
        next7 = t4 % 2 ? u9 : a;
      }
      for (int i11 = 0; i11 < n; i11++) u += 0.2 * (now6[i11] * (s * w[index[i11]]));
    }
    w[2] += 0.3 * Reals(4, (w[n] * s)).at(n);
  } catch (const Failure &failure) {
    w[n] += 0.1 * failure.code * (-b[0]);
  } catch (const std::exception &) {
  }
  return (cos(u + v) - 0.3 * tanh(s));
}
PLAIN(800457)
DERIVATIVE(forward800457, )
DERIVATIVE(reverse800457, KEEP(1, __enzyme_autodiff1((void *)f800457,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(800457, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
