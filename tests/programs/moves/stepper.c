// The function swaps its argument's buffers, and then runs a long loop whose tape would not fit in the arena.
#include <stddef.h>

#include "check.h"

void __enzyme_autodiff(void *, ...);
void enzyme_py_limit_tapes(size_t);

enum { N = 64, STEPS = 20000 };
typedef struct {
  double *u, *next;
} Grid;

static double evolve(Grid *g) {
  double state[N], sum = 0, *old = g->u;
  g->u = g->next, g->next = old;
  for (int i = 0; i < N; i++) state[i] = old[i];
  for (int t = 0; t < STEPS; t++)
    for (int i = 0; i < N; i++) state[i] -= 1e-4 * state[i] * state[i];
  for (int i = 0; i < N; i++) sum += g->u[i] = state[i];
  return sum;
}

int main(void) {
  double u[N], next[N] = {0}, du[N] = {0}, dnext[N] = {0}, want;
  for (int i = 0; i < N; i++) u[i] = 0.5 + 0.01 * i;
  enzyme_py_limit_tapes(4 << 20);
  __enzyme_autodiff((void *)evolve, &(Grid){u, next}, &(Grid){du, dnext});
  CENTRAL_DIFFERENCE(want, evolve(&(Grid){u, next}), u[3]);
  CHECK_NEAR(du[3], want);
  return check_done();
}
