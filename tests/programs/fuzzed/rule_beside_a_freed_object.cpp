// --level=O0 --tape=tuned --arithmetic=default
// Writes that a rule might see under another name were put back after their memory had been freed.
#define CONTAINERS 1
#include "program.h"
#include "objects.h"
#include "rules.h"

static real f607331(PARAMETERS) {
  real u = (real)0, v = a[1];
  {
    real *scratch1 = (real *)malloc((n + 4) * sizeof(real));
    memcpy(scratch1, c, (n + 4) * sizeof(real));
    for (int t3 = 0; t3 < steps; t3++) {
      v += 0.1 * ruled_square(scratch1 + n / 2);
      for (int i0 = 0; i0 < n; i0++) scratch1[i0] = (0.7 * scratch1[i0 + 1] + 0.2 * (s < s ? (real)0.77 : b[i0]));
    }
    free(scratch1);
  }
  {
    std::unique_ptr<Term> term4;
    if (steps > 2) term4 = std::make_unique<Wave>(s);
    else term4 = std::make_unique<Line>(((real)0.08 / (1 + square(out[0]))));
    for (int i5 = 0; i5 < n; i5++) v += 0.1 * term4->at(w[i5]);
  }
  return (u + v);
}
PLAIN(607331)
DERIVATIVE(forward607331, KEEP(1, __enzyme_fwddiff1((void *)f607331,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse607331, KEEP(1, __enzyme_autodiff1((void *)f607331,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)

struct Program programs[] = {
  PROGRAM(607331, 1, 1, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
