// --level=O2 --tape=tuned --arithmetic=fused: refused: LLVM stopped with SIGABRT while it optimised or generated code
#define SINGLE 1
#include "program.h"

static real f986(PARAMETERS) {
  real u = (real)0.7f, v = (real)0.7f;
  {
    real m6[5][5];
    for (int i3 = 0; i3 < 5; i3++) for (int j4 = 0; j4 < 5; j4++) m6[i3][j4] = w[i3 + 2 * j4];
    for (int t2 = 0; t2 < n; t2++) {
      real drive = (a[t2] * s), p7[5][5];
      for (int i3 = 0; i3 < 5; i3++) for (int j4 = 0; j4 < 5; j4++) p7[i3][j4] = 0;
      for (int i3 = 0; i3 < 5; i3++) for (int j4 = 0; j4 < 5; j4++) for (int k5 = 0; k5 < 5; k5++) p7[i3][j4] += m6[i3][k5] * b[k5 * 5 + j4];
      for (int i3 = 0; i3 < 5; i3++) for (int j4 = 0; j4 < 5; j4++) {
        real sum = i3 == j4 ? drive : 0;
        for (int k5 = 0; k5 < 5; k5++) sum -= b[k5 * 5 + i3] * p7[k5][j4];
        m6[i3][j4] = sum / 25;
      }
      u += out[t2 * n + t2];
    }
    for (int i3 = 0; i3 < 5; i3++) for (int j4 = 0; j4 < 5; j4++) v += 0.3f * m6[i3][j4];
  }
  return (u * cos(v));
}
PLAIN(986)
DERIVATIVE(forward986, )
DERIVATIVE(reverse986, KEEP(1, __enzyme_autodiff1((void *)f986,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(986, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
