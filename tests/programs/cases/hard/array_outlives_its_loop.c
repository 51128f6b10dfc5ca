// A loop that may be checkpointed is left from inside the scope of a variable-length array, which is then still read.
#include "gradient_check.h"

static volatile int size = 4;

static double f(const double *x) {
  int n = size;
  double v = x[0];
  for (int step = 0; step < 9 * n; step++) {
    double t[n];
    for (int i = 0; i < n; i++) t[i] = sin(v + i) * x[1];
    if (step == 5 * n) return t[1] * t[n - 1] * v;
    for (int i = 0; i < n; i++) v += 0.02 * t[i] * t[i];
  }
  return v;
}

int main(void) {
  CHECK_GRADIENT(f, 2);
  return check_done();
}
