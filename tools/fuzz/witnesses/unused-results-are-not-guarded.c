// --level=O0 --tape=tuned --arithmetic=fused: wrong: reverse, n 0, steps 1, a b out at 0 404 808: directional derivative of lane 0 is -nan, not 0.21137717740130468
#define SINGLE 1
#include "program.h"

static real pure121_0(real t) {
  const int n = 2;
  return (t + sin(t));
}
static real f121(RESTRICT_PARAMETERS) {
  real u = s, v = (real)0;
  {
    struct Cell cell1;
    if ((cell1.is_real = (0.3f + a[2]) >= 0.05171f)) cell1.as.x = pure121_0((s + b[1]));
    else cell1.as.k = n + 1;
    struct Cell copy2 = cell1;
    u += 0.3f * negate_bits(atan(c[0]));
    v += 0.2f * (copy2.is_real ? (0.7f * copy2.as.x + 0.2f * guarded_root(out[2])) : 0.1f * copy2.as.k * u);
  }
  return (tanh(u + v) * exp(-fabs(s)));
}
PLAIN(121)
DERIVATIVE(forward121, KEEP(2, __enzyme_fwddiff2((void *)f121, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse121, __enzyme_autodiff0((void *)f121,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(121, 2, 1, SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
