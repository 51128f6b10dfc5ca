// --level=O0 --tape=checkpoint --arithmetic=fused --disable=checkpoint: wrong: split, n 3, steps 2, a b out at 0 404 808: primal cell 1213 is 0.018497953472622661, not 0.027047918858126855
#include "program.h"

static real f424(RESTRICT_PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    int block11 = 1 + n % 4;
    for (int k10 = 0; k10 < n; k10++) w[k10] += 0.1 * out[index[k10]];
    for (int first9 = 0; first9 < n; first9 += block11) for (int k10 = 0; k10 < block11; k10++) w[first9 + k10] = 0.7 * w[first9 + k10] * out[k10 * (n / 2)] + 0.2 * square(out[k10 * (n / 2) + 1]);
  }
  for (int i12 = 1; i12 < n; i12 *= 2) {
    {
      struct List list13 = {0};
      append(&list13, (s * s));
      append(&list13, (1 / (2 + cos(b[2]))));
      append(&list13, (s + w[i12 + 2]));
      for (int j15 = 0; j15 < list13.count; j15++) v += 0.2 * (tanh(*list13.items[j15]) * tanh(v));
      free(list13.items);
      abandon(list13);
    }
  }
  {
    real total3 = s;
    for (int i4 = 0; i4 < n; i4++) {
      {
        real x5 = s, y6 = 0.4;
        real *own7 = (real *)malloc((n + 4) * sizeof(real));
        for (int i8 = 0; i8 < n + 4; i8++) own7[i8] = b[i8] * x5;
        own7[i4] += 0.3 * (1 / (2 + cos(atan(own7[i4]))));
        free(own7);
        total3 += 0.1 * (tanh((x5 + y6)) * (a[i4] * v));
      }
      if ((-w[(i4 + 1) % n]) >= 0.05171) continue;
      total3 += 0.1 * (tanh(total3) * (s - w[(i4 + 1) % n]));
    }
    w[2] = total3;
  }
  return (u + v);
}
PLAIN(424)
DERIVATIVE(forward424, )
DERIVATIVE(reverse424, Half half = __enzyme_augmentfwd((void *)f424,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 1, __enzyme_reverse1((void *)f424,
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
  PROGRAM(424, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | SPLIT | ABANDONS_MEMORY),
  {0}};
