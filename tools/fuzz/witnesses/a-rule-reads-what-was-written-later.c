// --level=O0 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.10096088649051177, not -0.10028338246363505
#include "program.h"
#include "rules.h"

static real f22(RESTRICT_PARAMETERS) {
  real u = s, v = (real)0;
  {
    real total1 = 0;
    for (int i0 = 0; i0 < n; i0++) {
      real term2[2] = {atan(b[i0 + 1]), total1};
      total1 = 0.5 * sin(ruled_dot(term2, b + i0, 2));
    }
    v += 0.1 * (tanh(total1) * softplus(b[2]));
  }
  return (cos(u + v) - 0.3 * (0.3 + w[n]));
}
PLAIN(22)
DERIVATIVE(forward22, )
DERIVATIVE(reverse22, KEEP(1, __enzyme_autodiff1((void *)f22,
    enzyme_memory_budget, 1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(22, 0, 1, SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
