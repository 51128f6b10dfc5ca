// `norm > 0` asks whether a vector is not zero. A clipped value may be zero on a whole region, and is no tie.
#include <math.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

static double pushed(const double *f, int n) { return f[0] * f[0] + f[1] * f[1] > 0 ? 1 + 2 * f[0] + 3 * f[1] : 1; }

static double summed(const double *f, int n) {
  double norm = 0, total = 0;
  for (int i = 0; i < n; i++) norm += f[i] * f[i];
  if (0 < sqrt(norm))
    for (int i = 0; i < n; i++) total += (i + 2) * sin(f[i]);
  return total;
}

static double largest(const double *f, int n) {
  double norm = 0;
  for (int i = 0; i < n; i++) norm = fmax(norm, fabs(f[i]));
  if (norm <= 0) return 1;
  return exp(2 * f[0] + 3 * f[1]);
}

static double singular(const double *f, int n) {
  double norm = hypot(f[0], f[1]);
  return norm > 0 ? (2 * f[0] + 3 * f[1]) * sin(norm) / norm : 2 * f[0] + 3 * f[1];
}

static double clipped(const double *f, int n) { return 2 * f[0] + 3 * f[1] + (fmax(f[0] - 1, 0) > 0 ? f[1] : 0); }

#define CHECK_AT_ZERO(function)                    \
  do {                                             \
    double f[2] = {0}, df[2] = {0};                \
    __enzyme_autodiff((void *)function, f, df, n); \
    CHECK(df[0], 2), CHECK(df[1], 3);              \
  } while (0)

int main(void) {
  volatile int n = 2;
  CHECK_AT_ZERO(pushed);
  CHECK_AT_ZERO(summed);
  CHECK_AT_ZERO(largest);
  CHECK_AT_ZERO(singular);
  CHECK_AT_ZERO(clipped);
  return check_done();
}
