// A loop that is replayed in place divides its memory better if its count is known, or can be foreseen.
#include <stdlib.h>
#include <string.h>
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

static double timed(double k, double *u, const int *cell, int steps) {
  for (double t = 0; u[0] > 0 && t < 0.25 * steps; t += 0.25) step(u, cell, k);
  return u[0];
}

static double uncounted(double k, double *u, const int *cell, const char *digits) {
  for (int t = 0; digits[t]; t++) step(u, cell, k);
  return u[0];
}

static long peak(void) {
  struct rusage usage;
  return getrusage(RUSAGE_SELF, &usage), usage.ru_maxrss;
}

int main(void) {
  static double u[N], du[N];
  static char digits[STEPS + 1];
  static int cell[N];
  volatile int steps = STEPS;
  for (int i = 0; i < N; i++) cell[i] = i;
  double k = 1e-3, want;
  CENTRAL_DIFFERENCE(want, start(u) + counted(k, u, cell, steps), k);
  start(u);
  CHECK_NEAR(__enzyme_autodiff((void *)counted, k, u, du, enzyme_const, cell, steps), want);
  start(u), memset(du, 0, sizeof du);
  CHECK_NEAR(__enzyme_autodiff((void *)timed, k, u, du, enzyme_const, cell, steps), want);
  long first = peak();
  start(u), memset(du, 0, sizeof du), memset(digits, '1', STEPS);
  CHECK_NEAR(__enzyme_autodiff((void *)uncounted, k, u, du, enzyme_const, cell, enzyme_const, digits), want);
  CHECK(first < 0.92 * peak(), 1);
  return check_done();
}
