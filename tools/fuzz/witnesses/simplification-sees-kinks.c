// --level=O0 --tape=tuned --arithmetic=fused: wrong: forward, n 19, steps 2, a b out at 0 404 808: result of lane 0 is 4.8518108929952106, not 6.5810953455682277
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static real f231(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = s, v = a[1];
  for (int i0 = 0; i0 < n; i0++) {
    v += 0.2 * (fmax(-z[i0], -z[n]) * (u < s ? z[i0 + 1] : z[1]));
  }
  {
    Reals vector1(a, a + n + 4);
    vector1.erase(vector1.begin());
    v += 0.1 * std::accumulate(vector1.begin(), vector1.end(), (real)0);
    for (int i3 = 0; i3 < n; i3++) u += 0.2 * (cos(vector1[i3]) - 0.3 * fmax(v, 0.1037));
  }
  return (u * cos(v));
}
PLAIN(231)
DERIVATIVE(forward231, KEEP(3, __enzyme_fwddiff3((void *)f231, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_dup, x->s, d[0].s, d[1].s, d[2].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse231, KEEP(1, __enzyme_autodiff1((void *)f231,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(231, 3, 1, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
