// --level=O0 --tape=tuned --arithmetic=fused --disable=inline: wrong: reverse, n 2, steps 5, a b out at 0 404 808: directional derivative of lane 0 is 0.13601288923977312, not 0.10194936804664932
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static real f2970104(PARAMETERS) {
  const real *z = w + ROUND_ROW;
  real u = (real)0.7, v = (real)0.7;
  {
    real factor10 = z[n];
    real prepared11[32];
    if (!SHORTCUT(factor10 == 0)) for (int i8 = 0; i8 < n; i8++) prepared11[i8] = cos(factor10 + a[i8]);
    for (int j9 = 0; j9 < n; j9++) if (!SHORTCUT(factor10 == 0)) out[index[j9]] += 0.2 * factor10 * prepared11[j9];
  }
  try {
    if (steps > 2) throw Failure{n % 3 + 1};
  } catch (const Failure &failure) {
  } catch (const std::exception &) {
    {
      real scratch6[n + 4];
      for (int i7 = 0; i7 < n + 4; i7++) scratch6[i7] = w[i7] * u;
      real total5 = 0;
      for (int i2 = 0; i2 < n; i2++) {
        for (int k4 = 0; k4 < n; k4++) total5 += 0.1 * (real)0.7;
      }
      v += total5;
    }
  }
  return (u + v);
}
PLAIN(2970104)
DERIVATIVE(forward2970104, )
DERIVATIVE(reverse2970104, KEEP(1, __enzyme_autodiff1((void *)f2970104,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(2970104, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
