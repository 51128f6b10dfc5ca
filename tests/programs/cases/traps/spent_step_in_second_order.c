// The last step of the loop is NaN, and goes unused. The inner gradient keeps its partials on a tape all the same.
#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static double spent(double x, int n) {
  double p = x, total = 0;
  for (int i = 0; i < n; i++) {
    total += p * p * x;
    p = 0.3 * p + 0.1 * x * sqrt(n - 1.5 - i + 0.2 / (1 + p * p));
  }
  return total;
}

static double gradient(double x, int n) { return __enzyme_autodiff((void *)spent, x, n); }

int main(void) {
  volatile int n = 4;
  double x = 0.7, want;
  CENTRAL_DIFFERENCE(want, __enzyme_fwddiff((void *)spent, x, 1.0, n), x);
  CHECK_NEAR(__enzyme_autodiff((void *)gradient, x, n), want);
  return check_done();
}
