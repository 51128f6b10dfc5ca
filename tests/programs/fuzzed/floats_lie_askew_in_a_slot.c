// --level=O0 --tape=checkpoint: wrong: reverse, n 3, steps 2, a b out at 0 404 808: directional derivative of lane 0 is 0.40358532820697418, not 0.28526185515829416
#include "program.h"

static real f20769(PARAMETERS) {
  real u = (real)0.7, v = (real)0.7;
  {
    struct Record copy7 = r[1];
    {
      real u12[ROW];
      for (int i14 = 0; i14 < n + 4; i14++) u12[i14] = c[i14];
      real *u13 = (real *)malloc((n + 4) * sizeof(real));
      memcpy(u13, w, (n + 4) * sizeof(real));
      real *now10 = u12, *next11 = u13;
      for (int t8 = 0; t8 < steps; t8++) {
        for (int i9 = 0; i9 < n; i9++) next11[i9 + 1] = (real)0.7;
        real *swap = now10;
        now10 = next11;
        next11 = swap;
      }
      for (int i16 = 0; i16 < n; i16++) u += 0.2 * (real)0.7;
      free(u13);
    }
    copy7.tag += n;
    copy7.p = b;
    b[1] += 0.3 * weigh(copy7);
  }
  return (real)0.7;
}
PLAIN(20769)
DERIVATIVE(forward20769, )
DERIVATIVE(reverse20769, KEEP(3, __enzyme_autodiff3((void *)f20769, enzyme_width, 3,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps)))

struct Program programs[] = {
  PROGRAM(20769, 0, 3, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
