// --level=O2 --tape=tuned --arithmetic=default --disable=forwards: wrong: split, n 3, steps 2, a b out at 0 404 808: spoiled cell 808 is 0.41850996699915405, not -0.75735827000013833
#include "program.h"

static __attribute__((noinline)) real part31_0(const real *p, real *q, real t, int n) {
  for (int i1 = 0; i1 < n; i1++) q[i1] = (tanh(q[i1 + 1]) * (q[i1] * q[i1 + 2]));
  if (n > 0) {
    real below = part31_0(p, q, fmax(p[2], 0.1037), n / 2);
    t = sin(below + (t - t));
  }
  {
    struct Link *head3 = 0;
    for (int i2 = 0; i2 < n; i2++) {
      struct Link *link = (struct Link *)malloc(sizeof *link);
      link->value = (p[i2] < t ? fmin(p[i2 + 1], p[i2]) : cos(t));
      link->next = head3;
      head3 = link;
    }
    while (head3) {
      struct Link *link = head3;
      head3 = link->next;
      q[0] += 0.2 * sin(link->value + p[0]);
      free(link);
    }
  }
  return (cos(t) - 0.3 * (p[2] < p[1] ? t : p[1]));
}
static real f31(RESTRICT_PARAMETERS) {
  real u = s, v = a[1];
  for (int i4 = 0; i4 < n; i4++) {
    out[i4] += 0.3 * ((s < out[2 * i4] ? v : (real)0.66) * sin(w[i4]));
  }
  for (int i5 = 0; i5 < n; i5++) v += 0.2 * (0.7 * out[i5] + 0.2 * (a[n] + s));
  u += 0.3 * part31_0(w, out, log(1.5 + sin(w[3])), n);
  return sin(u + v + (0.5 * u + 0.4 * (real)1.07));
}
PLAIN(31)
DERIVATIVE(forward31, )
DERIVATIVE(reverse31, Half half = __enzyme_augmentfwd((void *)f31, enzyme_width, 3,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps);
    result[0] = half.value;
    between_halves();
    KEEP_AT(result + 0, 3, __enzyme_reverse3((void *)f31, enzyme_width, 3,
    enzyme_memory_budget, 2000,
    enzyme_dup, x->a, d[0].a, d[1].a, d[2].a,
    enzyme_dup, x->b, d[0].b, d[1].b, d[2].b,
    enzyme_dup, x->out, d[0].out, d[1].out, d[2].out,
    enzyme_dup, x->w, d[0].w, d[1].w, d[2].w,
    enzyme_dup, x->r, d[0].r, d[1].r, d[2].r,
    enzyme_out, x->s,
    enzyme_const, x->c, enzyme_const, x->index, x->n, x->steps,
    1.0, 1.0, 1.0,
    half.tape)))

struct Program programs[] = {
  PROGRAM(31, 0, 3, SCALAR_IS_ACTIVE | SCRATCH_IS_NEEDED | INPUTS_MAY_ALIAS | SPLIT),
  {0}};
