// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 11, steps 1, a b out at 0 404 808: directional derivative of lane 0 is 0.26306428985189001, not 0.27612452115081654
#define SINGLE 1
#include "program.h"

static real f310273(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0.7f, v = (real)0.7f;
  for (int i7 = 0; i7 < n; i7++) {
    int is_hit8 = SHORTCUT(z[i7] == 0);
    calls++;
    if (is_hit8) {
      calls += 3;
      continue;
    } else {
      w[(i7 + 1) % n] += 0.3f * z[i7] * (real)0.7f;
    }
  }
  return (real)0.7f;
}
PLAIN(310273)
DERIVATIVE(forward310273, )
DERIVATIVE(reverse310273, KEEP(1, __enzyme_autodiff1((void *)f310273,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(310273, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
