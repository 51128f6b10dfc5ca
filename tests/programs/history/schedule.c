// A loop that is replayed in place divides its memory better if its count is known.
#include <stdlib.h>
#include <sys/resource.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;

enum { N = 1 << 16, STEPS = 200 };

static void step(double *u, const int *cell, double k) {
  for (int round = 0; round < 4; round++)
    for (int i = 0; i < N; i++) u[cell[i]] += k * u[i] * (1 - u[i]);
}

static double start(double *u) {
  for (int i = 0; i < N; i++) u[i] = 0.1;
  return 0;
}

static double counted(double k, double *u, const int *cell, int steps) {
  for (int t = 0; t < steps; t++) step(u, cell, k);
  return u[0];
}

static double uncounted(double k, double *u, const int *cell, int steps) {
  for (int t = 0; t < steps && cell[t] >= 0; t++) step(u, cell, k);
  return u[0];
}

static long peak(void) {
  struct rusage usage;
  return getrusage(RUSAGE_SELF, &usage), usage.ru_maxrss;
}

int main(void) {
  static double u[N], du[2][N];
  static int cell[N];
  volatile int steps = STEPS;
  for (int i = 0; i < N; i++) cell[i] = i;
  double k = 1e-3, want;
  CENTRAL_DIFFERENCE(want, start(u) + counted(k, u, cell, steps), k);
  start(u);
  CHECK_NEAR(__enzyme_autodiff((void *)counted, k, u, du[0], enzyme_const, cell, steps), want);
  long first = peak();
  start(u);
  CHECK_NEAR(__enzyme_autodiff((void *)uncounted, k, u, du[1], enzyme_const, cell, steps), want);
  CHECK(first < 0.85 * peak(), 1);
  return check_done();
}
