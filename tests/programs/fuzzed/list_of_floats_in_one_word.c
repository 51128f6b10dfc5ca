// --level=O0 --tape=tuned --arithmetic=default
// A trial took a read of one float in a list for a read of its neighbour in the same word.
#define SINGLE 1
#include "program.h"

static real f903486(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0.7f, v = (real)0.7f;
  {
    int places15[32];
    real values16[32];
    int k13 = 0;
    for (int i11 = 0; i11 < n; i11++) if (!SHORTCUT(z[i11] == 0)) values16[k13] = sin(z[i11]), places15[k13++] = i11;
    for (int j12 = 0; j12 < k13; j12++) u += 0.1f * values16[j12] * cos(z[places15[j12] + 1]);
  }
  return (u + v);
}
PLAIN(903486)
DERIVATIVE(forward903486, )
DERIVATIVE(reverse903486, KEEP(1, __enzyme_autodiff1((void *)f903486,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(903486, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
