// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 5, steps 2, a b out at 0 0 0: directional derivative of lane 0 is -0.342893627084432, not -0.34162190483136101
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static real f237(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    Reals vector6(global, global + n + 4);
    a[n] -= 0.2 * (square(a[n]) - (vector6.data()[n] < c[1] ? a[0] : vector6.data()[3]));
    out[3] += 0.3 * (fraction((real)1.02) - ((real)1.22 * s));
    for (int i8 = 0; i8 < n; i8++) u += 0.2 * (0.7 * vector6[i8] + 0.2 * exp(-fabs(a[(i8 + 1) % n])));
  }
  {
    real total0 = global[n];
    for (int i1 = 0; i1 < n; i1++) {
      if (steps > 2) continue;
      {
        real x2 = s, y3 = 0.4;
        real own4[n + 4];
        for (int i5 = 0; i5 < n + 4; i5++) own4[i5] = global[i5] * y3;
        y3 = (0.6 * (1 / (2 + cos(own4[i1]))));
        total0 += 0.1 * (cos((x2 + y3)) - 0.3 * global[n]);
      }
    }
    out[2] = total0;
    u += total0;
    v -= total0 / (n + 1);
  }
  return (u + v);
}
PLAIN(237)
DERIVATIVE(forward237, )
DERIVATIVE(reverse237, __enzyme_autodiff0((void *)f237,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(237, 0, 1, SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
