// A special function gives a value and an estimate of its error. At a shortcut only the estimates differ.
#include <float.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct {
  double value, error;
} Result;

// Its recursion keeps it from being inlined, so the results stay in memory.
static void exponential(double x, Result *result) {
  if (x == 0) {
    result->value = 1, result->error = 0;
  } else if (x > 1) {
    Result half;
    exponential(x / 2, &half);
    result->value = half.value * half.value;
    result->error = 2 * half.value * half.error;
  } else {
    result->value = exp(x);
    result->error = 2 * DBL_EPSILON * result->value;
  }
}

static double value(double x) {
  Result result;
  exponential(x, &result);
  return result.error == 0 ? result.value : 2 * result.value;
}

// Here the estimate is an output, and it jumps.
static double with_error(double x) {
  Result result;
  exponential(x, &result);
  return result.value + 1e15 * result.error;
}

int main(void) {
  volatile double zero = 0;
  CHECK(__enzyme_autodiff((void *)value, zero), 1);
  CHECK(__enzyme_fwddiff((void *)value, zero, 1.0), 1);
  CHECK(__enzyme_autodiff((void *)value, 3.0), 2 * exp(3));
  CHECK(__enzyme_autodiff((void *)with_error, zero), 0);
  return check_done();
}
