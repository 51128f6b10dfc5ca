// --level=O0 --tape=tuned --arithmetic=fused: wrong: forward, n 3, steps 2, a b out at 0 404 808: result of lane 0 is 0.08121982216835022, not 0.061423518491066378
#define SINGLE 1
#include "program.h"
#include "rules.h"

static real f698(PARAMETERS) {
  real u = (real)0, v = (real)0;
  for (int i0 = 0; i0 < n; i0++) v += 0.2f * damped_cube(sin((s < u ? v : v))) * w[3];
  {
    real sums1[ROW];
    memset(sums1, 0, (n + 4) * sizeof(real));
    for (int i2 = 0; i2 < n; i2++) sums1[i2 / 2] += ((c[2 * i2] * v) + (0.5f * c[1] + 0.4f * a[i2 + 1]));
    for (int i3 = 0; i3 < n; i3++) v += 0.2f * sin(sums1[i3] + exp(-fabs(u)));
    memset(sums1, 0, (n + 4) * sizeof(real));
    for (int i2 = 0; i2 < n; i2++) sums1[i2 / 2] += through_wider((c[0] - c[i2]));
    for (int i4 = 0; i4 < n; i4++) u += 0.2f * (tanh(sums1[i4]) * (0.5f * b[i4] + 0.4f * c[i4 + 2]));
  }
  return sin(u + v + (v - s));
}
PLAIN(698)
DERIVATIVE(forward698, KEEP(3, __enzyme_fwddiff3((void *)f698, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_dup, x->s, d[0].s, d[1].s, d[2].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse698, KEEP(2, __enzyme_autodiff2((void *)f698, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dup, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(698, 3, 2, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
