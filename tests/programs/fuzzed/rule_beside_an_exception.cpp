// --level=O0 --tape=tuned --arithmetic=default --disable=inline: crashes: reverse, n 3, steps 2, a b out at 0 404 808: Segmentation fault
#define CONTAINERS 1
#include "program.h"
#include "objects.h"
#include "rules.h"

static real f703195(PARAMETERS) {
  real u = (real)0, v = (real)0;
  try {
    w[0] = (0.5 * (w[3] * a[0]) + 0.4 * (a[2] * v));
    for (int i4 = 0; i4 < n; i4++) v += 0.2 * (a[i4] * b[i4]);
    {
      Scaler scaler5{v, b[n]};
      if (index[1] % 2) throw Failure{1};
    }
    v += 0.3 * ((u * c[0]) - (out[1] < out[1] ? w[3] : u));
  } catch (const Failure &failure) {
    a[0] += 0.1 * failure.code * (0.6 * s);
  } catch (const std::exception &) {
  }
  {
    real total2 = 0;
    for (int i1 = 0; i1 < n; i1++) {
      real term3[2] = {(a[i1] * a[index[i1]]), total2};
      total2 = 0.5 * sin(ruled_dot(term3, a + i1, 2));
    }
    a[0] += 0.1 * (0.7 * total2 + 0.2 * exp(-fabs(u)));
  }
  return (u + v);
}
PLAIN(703195)
DERIVATIVE(forward703195, )
DERIVATIVE(reverse703195, KEEP(2, __enzyme_autodiff2((void *)f703195, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(703195, 0, 2, SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
