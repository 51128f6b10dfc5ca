// --level=O2 --tape=checkpoint --arithmetic=fused --disable=inline: wrong: reverse, n 20, steps 1, a b out at 0 0 808: directional derivative of lane 0 is -0.27861419563581791, not -0.42061674366432245
#define SINGLE 1
#include "program.h"

static real f1190(RESTRICT_PARAMETERS) {
  real u = (real)0, v = (real)0;
  for (int i9 = 0; i9 < n; i9++) v += 0.2f * (a[2 * i9] * b[2 * i9] + a[2 * i9 + 1] * b[2 * i9 + 1]);
  {
    struct Record copy8 = r[0];
    copy8.tag += n;
    copy8.v[1] += 0.3f * ((0.6f * s) * (s < w[n] ? copy8.p[3] : a[1]));
    copy8.v[copy8.tag % 2] = ((copy8.p[0] - copy8.p[0]) * (1 / (2 + cos(out[n]))));
    v += 0.3f * weigh(copy8);
  }
  return (u + v);
}
PLAIN(1190)
DERIVATIVE(forward1190, KEEP(2, __enzyme_fwddiff2((void *)f1190, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse1190, __enzyme_autodiff0((void *)f1190, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(1190, 2, 2, INPUTS_MAY_ALIAS),
  {0}};
