// One function fills several members of a struct, which has floats beside them. Its loop is checkpointed all the same.
#include <stdlib.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
extern int enzyme_memory_budget;

typedef struct {
  double *u, *v, *w, scale, *next;
} Chunk;

static void fill(double **field, int n, int depth) {
  if (depth) return fill(field, n, depth - 1), (void)(**field += depth);
  *field = calloc(n, sizeof **field);
}

static double simulate(double rate, int chunks, int n, int steps) {
  Chunk *all = malloc(chunks * sizeof *all);
  for (Chunk *c = all; c < all + chunks; c++) fill(&c->u, n, chunks), fill(&c->v, n, 1), fill(&c->next, n, 2), c->scale = rate;
  for (int t = 0; t < steps; t++)
    for (Chunk *c = all; c < all + chunks; c++) {
      for (int i = 0; i < n; i++) c->next[i] = c->u[i] + c->scale * sin(c->u[(i + t) % n] + c->v[i]);
      c->w = c->u, c->u = c->next, c->next = c->w, c->scale *= 0.999;
    }
  double result = all->u[1];
  for (Chunk *c = all; c < all + chunks; c++) free(c->u), free(c->v), free(c->next);
  return free(all), result;
}

int main(void) {
  volatile int chunks = 2, n = 5, steps = 200;
  double rate = 0.01, want;
  CENTRAL_DIFFERENCE(want, simulate(rate, chunks, n, steps), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)simulate, enzyme_memory_budget, 3000, rate, chunks, n, steps), want);
  return check_done();
}
