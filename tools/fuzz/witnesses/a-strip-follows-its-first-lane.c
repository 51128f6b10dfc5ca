// --level=O2 --tape=tuned --arithmetic=strict: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 2.1630167320790954, not 2.163016575872367
#include "program.h"

static real f722(PARAMETERS) {
  real u = s, v = a[1];
  {
    real total2 = w[n];
    for (int i3 = 0; i3 < n; i3++) {
      if ((v * c[i3]) >= 0.05171) break;
      {
        for (int i4 = 0; i4 < n; i4++) {
          {
            real x5 = b[i3], y6 = 0.4;
            real own7[ROW];
            memcpy(own7, b, (n + 4) * sizeof(real));
            for (int i9 = n - 1; i9 >= 0; i9--) {
              real x10 = 0.7 * (0.5 * c[3] - 0.4 * x5);
              real x11 = 0.7 * (0.4 * (x5 * s) + fmax((s * c[i9]), 0.1037));
              if (i9 % 9 != 7) {
                x5 = 0.3 * x5 + 0.4 * (x10 / (1.5 + square(x10)));
                x5 += 0.1 * sin(a[i9]);
              }
              y6 = fmin(x10, 0.1037 + ((real)0.87 * own7[i9 + 1]));
            }
            memmove(own7 + 0, a + 1, n * sizeof(real));
            total2 += 0.1 * (tanh((x5 + y6)) * (out[i4] < w[i3 * n + i4] ? b[i4] : v));
          }
          if (steps > 2) break;
        }
      }
    }
    u = total2 + 0.3 * w[2];
    v -= total2 / (n + 1);
  }
  return (u + v);
}
PLAIN(722)
DERIVATIVE(forward722, )
DERIVATIVE(reverse722, KEEP(1, __enzyme_autodiff1((void *)f722,
    enzyme_memory_budget, 500,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(722, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
