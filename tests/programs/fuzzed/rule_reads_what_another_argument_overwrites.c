// --level=O2 --tape=tuned --arithmetic=native --disable=inline: wrong: reverse, n 5, steps 2, a b out at 0 0 0: directional derivative of lane 0 is -0.26421790238832887, not -0.26421787415792153
#include "program.h"
#include "rules.h"

static real f185(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    real total15 = 0;
    for (int i14 = 0; i14 < n; i14++) {
      real term16[2] = {(real)0.7, total15};
      total15 = 0.5 * sin(ruled_dot(term16, a + i14, 2));
    }
    b[2] += 0.1 * total15;
  }
  return (real)0.7;
}
PLAIN(185)
DERIVATIVE(forward185, )
DERIVATIVE(reverse185, KEEP(1, __enzyme_autodiff1((void *)f185,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(185, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
