// --level=O0 --tape=tuned --arithmetic=native: wrong: reverse, n 19, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 2.3084919146974618, not 2.3038068751167722
#include "program.h"

static real f177(RESTRICT_PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0, v = a[1];
  for (int i3 = 0; i3 < n; i3++) {
    real y4;
    if (SHORTCUT(is_at(z[i3], 1))) {
      y4 = 1;
    } else {
      y4 = 0.5 * z[i3] * (5 * z[i3] * z[i3] - 3);
    }
    v += 0.1 * (cos(y4) - 0.3 * (0.3 + s));
  }
  {
    real total2 = 0;
    for (int i1 = 0; i1 < n; i1++) total2 += 0.01 * sin((SHORTCUT(z[i1] == 1) ? (real)(0.7853981633974483) : atan(z[i1]))) * sin(a[i1]);
    out[3] += sin(total2 + fmax(v, 0.1037));
  }
  out[0] = (cos(out[0]) - 0.3 * (w[1] * c[1]));
  return (u * cos(v));
}
PLAIN(177)
DERIVATIVE(forward177, KEEP(1, __enzyme_fwddiff1((void *)f177,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse177, __enzyme_autodiff0((void *)f177,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(177, 1, 1, SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS),
  {0}};
