// --level=O0 --tape=tuned --arithmetic=strict: wrong: reverse, n 5, steps 1, a b out at 2 404 0: directional derivative of lane 0 is 0.18299637147123266, not 0.2553127181560122
#include "program.h"

static real f164(PARAMETERS) {
  real u = s, v = (real)0;
  for (int t0 = 0; t0 < steps; t0++) {
    a[n] = (1 / (2 + cos(tanh(out[1]))));
    for (int i1 = 0; i1 < n; i1++) out[i1] = a[i1] * a[i1 + 3];
  }
  return (u + v);
}
PLAIN(164)
DERIVATIVE(forward164, )
DERIVATIVE(reverse164, KEEP(1, __enzyme_autodiff1((void *)f164,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(164, 0, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
