// Pointers that are compared or subtracted stay consistent when a loop is replayed on a copy of its array.
#include "check.h"
double __enzyme_autodiff(void *, ...);
extern int enzyme_const, enzyme_memory_budget;
enum { N = 8, STEPS = 300 };

static double weighted(double *begin, double *end, double k, int steps) {
  for (int t = 0; t < steps; t++)
    for (int i = 0; i < N; i++) begin[i] += k * sin(begin[i]) * (end - (begin + i)) / steps;
  return begin[0] + begin[N - 1];
}

static double skips_one(double *u, double *fixed, double k, int steps) {
  for (int t = 0; t < steps; t++)
    for (int i = 0; i < N; i++)
      if (u + i != fixed) u[i] += k * sin(u[i]) / steps;
  return u[0] + u[3];
}

static double by_address(double *u, double *unused, double k, int steps) {
  for (int t = 0; t < steps; t++)
    for (int i = 0; i < N; i++) u[i] += k * sin(u[i]) * ((unsigned long)(u + i) / 8 % 101) / (100. * steps);
  return u[0] + u[3];
}

static double u[N], du[N];
static double *reset(void) {
  for (int i = 0; i < N; i++) u[i] = 0.5 + 0.1 * i, du[i] = 0;
  return u;
}

#define TRY(f, second)                                                                                       \
  CENTRAL_DIFFERENCE(want, f(reset(), u + second, k, steps), k);                                             \
  CHECK_NEAR(__enzyme_autodiff((void *)f, enzyme_memory_budget, 2048, reset(), du, enzyme_const, u + second, \
                               k, steps), want)

int main(void) {
  volatile int steps = STEPS;
  double k = 0.1, want;
  TRY(weighted, N);
  TRY(skips_one, 3);
  TRY(by_address, 0);
  return check_done();
}
