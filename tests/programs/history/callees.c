/* Functions that are not inlined. What their loops keep depends on the writes that follow their calls, and not on
 * those that set up their data. */
#include <stdlib.h>

#include "gradient_check.h"

enum { N = 40 };
typedef struct { int count, *next; double *stiffness, *u, *force, time; } Chain;

static double settled(const double *data, int n, int turns, double gain) {
  double sum = 0;
  for (int i = 0; i < n; i++) { // lanes
    double z = data[i];
    for (int k = 0; k < turns; k++) z = z * gain / (2 + z * z) + 0.1;
    sum += z * z;
  }
  return sum;
}

static double before_a_write(const double *data, int n, int turns) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    double z = data[i];
    for (int k = 0; k < turns; k++) z = z / (2 + z * z) + 0.2;
    sum += z * data[i];
  }
  return sum;
}

static void pull(Chain *chain) {
  for (int i = 0; i < chain->count; i++) // nothing
    chain->force[i] = chain->stiffness[i] * chain->stiffness[chain->next[i]];
}

static void advance(Chain *chain) {
  for (int i = 0; i < chain->count; i++) chain->u[i] += 0.1 * sin(chain->force[i] * chain->u[chain->next[i]]);
  chain->time += 0.1;
}

static double on_the_stack(double x, int turns) {
  double own[N];
  for (int i = 0; i < N; i++) own[i] = x * i;
  return before_a_write(own, N, turns);
}

static volatile int size = N;

static double f(const double *x) {
  int n = size, turns = n / 10;
  double *data = malloc(n * sizeof *data), *scratch = malloc(n * sizeof *scratch), sum = on_the_stack(x[2], turns);
  Chain chain = {n, malloc(n * sizeof(int)), data, scratch, malloc(n * sizeof(double))};
  for (int i = 0; i < n; i++) data[i] = x[0] * cos(i), scratch[i] = x[1] * i / n, chain.next[i] = (7 * i + 1) % n;
  sum += before_a_write(scratch, n, turns) * settled(data, n, turns, x[1]);
  for (int t = 0; t < n; t++) {
    pull(&chain);
    advance(&chain);
    sum = 0.9 * sum + settled(data, n, turns, chain.u[t]) * chain.time;
  }
  return sum;
}

int main(void) {
  CHECK_GRADIENT(f, 3);
  return check_done();
}
