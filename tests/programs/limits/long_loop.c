// `long_loop STEPS [MEGABYTES]`: a recurrence whose every state is needed, on a small stack and optionally little memory.
#include <stdlib.h>
#include <sys/resource.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

// Euler's method for y' = -y^2 up to time 1, which gives y0 / (1 + y0).
static double decay(double y, long steps) {
  for (long i = 0; i < steps; i++) {
    double slope[2];
    slope[i % 2] = -y * y;
    y += slope[i % 2] * (1.0 / steps);
  }
  return y;
}

int main(int count, char **words) {
  setrlimit(RLIMIT_STACK, &(struct rlimit){1 << 20, 1 << 20});
  if (count > 2) setrlimit(RLIMIT_AS, &(struct rlimit){atol(words[2]) << 20, atol(words[2]) << 20});
  CHECK_NEAR(__enzyme_autodiff((void *)decay, 0.5, atol(words[1])), 1 / (1.5 * 1.5));
  return check_done();
}
