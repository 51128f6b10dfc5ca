// --level=O0 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 6697.5333958281908, not -0.71616746459875447
#include "program.h"

static real f21(PARAMETERS) {
  real u = s, v = (real)0;
  {
    real m8[5][5];
    for (int i5 = 0; i5 < 5; i5++) for (int j6 = 0; j6 < 5; j6++) m8[i5][j6] = b[i5 + 2 * j6];
    for (int t4 = 0; t4 < n; t4++) {
      real drive = tanh(c[t4]), p9[5][5];
      for (int i5 = 0; i5 < 5; i5++) for (int j6 = 0; j6 < 5; j6++) p9[i5][j6] = 0;
      for (int i5 = 0; i5 < 5; i5++) for (int j6 = 0; j6 < 5; j6++) for (int k7 = 0; k7 < 5; k7++) p9[i5][j6] += m8[i5][k7] * w[k7 * 5 + j6];
      for (int i5 = 0; i5 < 5; i5++) for (int j6 = 0; j6 < i5 + 1; j6++) {
        real sum = i5 == j6 ? drive : 0;
        for (int k7 = 0; k7 < 5; k7++) sum -= b[k7 * 5 + i5] * p9[k7][j6];
        m8[i5][j6] = sum / 25;
      }
      v = (0.5 * m8[0][1] - 0.4 * m8[0][1]);
    }
    for (int i5 = 0; i5 < 5; i5++) for (int j6 = 0; j6 < 5; j6++) v += 0.3 * m8[i5][j6];
  }
  return (u * cos(v));
}
PLAIN(21)
DERIVATIVE(forward21, )
DERIVATIVE(reverse21, for (int row = 0; row < 2; row++) {
    before_row(row);
    KEEP(1, __enzyme_autodiff1((void *)f21,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));
    })

struct Program programs[] = {
  PROGRAM(21, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
