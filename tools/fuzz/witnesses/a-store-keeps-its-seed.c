// --level=O2 --tape=tuned --arithmetic=default: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is -0.031160793344878562, not 0.53955285439836254
#include "program.h"

static real part7_0(const real *p, real *q, real t, int n) {
  {
    real *begin1 = q, *end2 = q + n;
    for (int t6 = 0; t6 < 3; t6++) {
      for (real *p3 = end2; p3 > begin1; p3--) p3[-1] = (p3[-1] * (p[0] < q[n] ? p[0] : p[2]));
    }
  }
  return (tanh(t) * (p[3] * t));
}
static real f7(PARAMETERS) {
  real u = (real)0, v = (real)0;
  {
    real result7 = part7_0(out, out, (0.5 * v + 0.4 * s), n);
    w[0] += 0.3 * result7;
  }
  return (0.7 * u + v + 0.2 * fmax(b[3], 0.1037));
}
PLAIN(7)
DERIVATIVE(forward7, )
DERIVATIVE(reverse7, KEEP(1, __enzyme_autodiff1((void *)f7,
    enzyme_memory_budget, 1,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(7, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
