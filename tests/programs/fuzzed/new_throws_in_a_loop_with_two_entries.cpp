// --level=O2 --tape=store-all --arithmetic=default: the result of an invoke does not reach its landing pad
#define CONTAINERS 1
#include "program.h"
#include "objects.h"

static real f2100655(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  try {
    {
      int k1 = 0;
      if (out[3] >= 0.45313) goto middle3;
      top2: {
        {
          Reals vector4(n + 4);
          std::copy_n(a, n, vector4.begin());
          vector4 = Reals(vector4.rbegin(), vector4.rend());
          for (int i6 = 0; i6 < n; i6++) u += 0.2 * vector4[i6];
        }
      }
      middle3: {
      }
      if (++k1 < 3) goto top2;
    }
  } catch (const Failure &failure) {
  } catch (const std::exception &) {
  }
  return (u + v);
}
PLAIN(2100655)
DERIVATIVE(forward2100655, )
DERIVATIVE(reverse2100655, KEEP(1, __enzyme_autodiff1((void *)f2100655,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(2100655, 0, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
