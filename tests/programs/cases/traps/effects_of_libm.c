// A partial that overflows or divides by zero leaves no trace in `errno` or the flags, inside the function or after it.
#include <errno.h>
#include <fenv.h>
#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

static double guarded_power(double x) {
  errno = 0;
  double root = pow(x, 0.25);
  return errno ? root : 3 * x;
}

static double flagged(double x) {
  feclearexcept(FE_ALL_EXCEPT);
  double e = exp(x);
  return fetestexcept(FE_OVERFLOW) ? 2 * x : log(e);
}

static double logarithm(double x) { return log(x); }

int main(void) {
  volatile double zero = 0, large = 800, one = 1, negative = -1;
  CHECK(__enzyme_fwddiff((void *)guarded_power, zero, 1.0), 3);
  CHECK(__enzyme_autodiff((void *)guarded_power, zero), 3);
  if (isfinite(flagged(large))) { /* valgrind has no exception flags */
    CHECK(__enzyme_autodiff((void *)flagged, large), 2);
    CHECK(__enzyme_fwddiff((void *)flagged, large, 1.0), 2);
  }
  CHECK(__enzyme_autodiff((void *)flagged, one), 1);
  errno = 0;
  __enzyme_autodiff((void *)logarithm, negative);
  CHECK(errno, EDOM);
  return check_done();
}
