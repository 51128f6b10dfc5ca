// Loops with several entries: Duff's device, a goto into an inner loop, and a generator that resumes where it stopped.
#include "gradient_check.h"

enum { N = 7 };

__attribute__((noinline)) static double duff(const double *x, int count) {
  double product = 1;
  int rounds = (count + 3) / 4;
  switch (count % 4) {
  case 0: do { product = product * *x++ + 0.5;
  case 3:      product = sin(product) * *x++ + 1;
  case 2:      product = product * product + *x++;
  case 1:      product = cos(product * *x++);
          } while (--rounds > 0);
  }
  return product;
}

static double every_entry(const double *x) {
  double total = 0;
  for (int count = 1; count <= N; count++) total += duff(x, count);
  return total;
}

static double into_inner_loop(const double *x) {
  double state[2] = {x[0], x[1]};
  int i = 1, j = 2;
  if (x[0] > 0) goto inside;
  for (i = 0; i < 3; i++)
    for (j = 0; j < N; j++) {
      state[0] = sin(state[0] * x[j]) + state[1];
    inside:
      state[1] = cos(state[0]) * x[(i + j) % N];
      if (state[1] > 0.6 && i == 2) goto done;
    }
done:
  return state[0] * state[1];
}

struct Generator {
  int resume, i;
  double state;
};

__attribute__((noinline)) static double next(struct Generator *g, const double *x) {
  switch (g->resume) {
  case 0:
    for (g->i = 0; g->i < N; g->i++) {
      g->state = sin(g->state) * x[g->i] + 0.4;
      if (g->i % 3 == 0) continue;
      g->resume = 1;
      return g->state;
    case 1:
      g->state *= g->state + 1;
    }
  }
  g->resume = 2;
  return x[0];
}

static double resumed(const double *x) {
  struct Generator generator = {0, 0, x[1]};
  double total = 0;
  while (generator.resume != 2) total = 0.5 * total + next(&generator, x);
  return total;
}

int main(void) {
  CHECK_GRADIENT(every_entry, N);
  CHECK_GRADIENT(into_inner_loop, N);
  CHECK_GRADIENT(resumed, N);
  return check_done();
}
