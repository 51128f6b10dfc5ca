// --level=O2 --tape=tuned --arithmetic=default: leaks: reverse, n 3, steps 2, a b out at 0 404 808: 192 bytes in two calls
#include "program.h"

static real f5(PARAMETERS) {
  real u = s, v = a[1];
  for (int t0 = 0; t0 < steps; t0++) for (int i1 = 0; i1 < n; i1++) out[(t0 + 1) * n + i1] = (0.3 * out[t0 * n + i1] + 0.4 * out[t0 * n + (i1 + 1) % n] + 0.25 * out[t0 * n + n - 1 - i1]);
  {
    struct Link *head3 = 0;
    for (int i2 = 0; i2 < n; i2++) {
      struct Link *link = (struct Link *)malloc(sizeof *link);
      link->value = guarded_root((0.6 * s));
      link->next = head3;
      head3 = link;
    }
    while (head3) {
      struct Link *link = head3;
      head3 = link->next;
      out[n] += 0.2 * sin(link->value + (a[1] + a[0]));
      free(link);
    }
  }
  return (u + v * (a[2] / (1 + square(out[0]))));
}
PLAIN(5)
DERIVATIVE(forward5, KEEP(2, __enzyme_fwddiff2((void *)f5,
    enzyme_dup, x->a, d[0].a,
    enzyme_dup, x->b, d[0].b,
    enzyme_dup, x->out, d[0].out,
    enzyme_dupnoneed, x->w, d[0].w,
    enzyme_dup, x->r, d[0].r,
    enzyme_dup, x->s, d[0].s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)
DERIVATIVE(reverse5, KEEP(3, __enzyme_autodiff3((void *)f5, enzyme_width, 2,
    enzyme_dup, x->a, d[0].a, d[1].a,
    enzyme_dup, x->b, d[0].b, d[1].b,
    enzyme_dup, x->out, d[0].out, d[1].out,
    enzyme_dupnoneed, x->w, d[0].w, d[1].w,
    enzyme_dup, x->r, d[0].r, d[1].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    enzyme_primal_return));)

struct Program programs[] = {
  PROGRAM(5, 1, 2, RETURNS_PRIMAL | SCALAR_IS_ACTIVE | MAY_ALIAS),
  {0}};
