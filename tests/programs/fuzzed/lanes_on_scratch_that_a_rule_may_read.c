// --level=O0 --tape=tuned --arithmetic=fused --disable=inline: breaks-the-tool: RuntimeError in module.py:parse_assembly: LLVM IR parsing error
#include "program.h"
#include "rules.h"

static real f2819994(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    real scratch1[n + 4];
    memcpy(scratch1, w, (n + 4) * sizeof(real));
    u += 0.1 * ruled_dot(scratch1, w, n);
  }
  {
    real scratch7[n + 4];
    memset(scratch7, 0, (n + 4) * sizeof(real));
    real total6 = 0;
    for (int i3 = 0; i3 < n; i3++) {
      for (int j4 = 0; j4 < n; j4++) scratch7[j4] = w[j4 * n + i3];
      for (int k5 = 0; k5 < n; k5++) total6 += 0.1 * scratch7[k5 + 1];
    }
    v += total6;
  }
  return (u + v);
}
PLAIN(2819994)
DERIVATIVE(forward2819994, )
DERIVATIVE(reverse2819994, KEEP(1, __enzyme_autodiff1((void *)f2819994,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(2819994, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
