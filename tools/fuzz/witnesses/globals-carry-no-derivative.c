// --level=O0 --tape=tuned --arithmetic=default: wrong: forward, n 4, steps 3, a b out at 0 404 808: result of lane 0 is 0.35193274583355755, not 0.35194141565313081
#include "program.h"

static real f29(PARAMETERS) {
  real u = s, v = (real)0;
  for (int t2 = 0; t2 < steps; t2++) {
    {
      real *u7 = (real *)calloc(n + 4, sizeof(real));
      real u8[ROW];
      for (int i9 = 0; i9 < n + 4; i9++) u8[i9] = c[i9];
      real *now5 = u7, *next6 = u8;
      for (int t3 = 0; t3 < steps; t3++) {
        for (int i4 = 0; i4 < n; i4++) next6[i4 + 1] = ((0.3 * now5[i4] + 0.4 * now5[i4 + 1] + 0.25 * now5[i4 + 2]) + 0.1 * (now5[i4 + 1] * (0.5 * c[i4] + 0.4 * out[i4 + 2])));
        {
          struct Link *head11 = 0;
          for (int i10 = 0; i10 < n; i10++) {
            struct Link *link = (struct Link *)malloc(sizeof *link);
            link->value = fmax(log(1.5 + sin(next6[i10 + 1])), 0.1037);
            link->next = head11;
            head11 = link;
          }
          while (head11) {
            struct Link *link = head11;
            head11 = link->next;
            u += 0.2 * (tanh(link->value) * s);
            free(link);
          }
        }
        now5 = t3 % 2 ? u7 : u8;
        next6 = t3 % 2 ? u8 : u7;
      }
      for (int i12 = 0; i12 < n; i12++) v += 0.2 * sin(now5[i12] + (c[i12 * n + i12] / (1 + square(c[i12 + 2]))));
      free(u7);
    }
    global[2] *= 1 + 0.2 * sin(sin((-v)));
  }
  return sin(u + v + (global[2] * out[1]));
}
PLAIN(29)
DERIVATIVE(forward29, KEEP(1, __enzyme_fwddiff1((void *)f29,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps));)
DERIVATIVE(reverse29, __enzyme_autodiff0((void *)f29,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dup, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_const, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);)

struct Program programs[] = {
  PROGRAM(29, 1, 1, SCRATCH_IS_NEEDED | MAY_ALIAS),
  {0}};
