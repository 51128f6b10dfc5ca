// --level=O2 --tape=tuned --arithmetic=native --disable=inline: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.11279310205964231, not 0.55479048776643147
#include "program.h"

static real f187(RESTRICT_PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    int k5 = 0;
    if ((out[3] * b[3]) <= -0.35297) goto middle7;
    top6: {
      w[n] = softplus(log(1.5 + sin(s)));
    }
    middle7: {
      for (int i8 = 0; i8 < n; i8++) {
        w[i8] = sin(w[i8] + through_bits(out[i8 + 2]));
      }
    }
    if (++k5 < 3) goto top6;
  }
  return (u * cos(v));
}
PLAIN(187)
DERIVATIVE(forward187, )
DERIVATIVE(reverse187, KEEP(2, __enzyme_autodiff2((void *)f187,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(187, 0, 1, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | INPUTS_MAY_ALIAS),
  {0}};
