// The body of polygamma against its defining series, and digamma against differences of lgamma.
#include "check.h"

double polygamma(double order, double x) __asm__("__enzyme_body_enzyme_polygamma");
__float128 lgammaf128(__float128);

// (-1)^(n+1) n! times the sum of (x + k)^-(n+1), whose tail is an integral by the midpoint rule.
static long double series(int n, long double x) {
  enum { TERMS = 100000 };
  long double sum = powl(x + TERMS - 0.5L, -n) / n;
  for (int k = TERMS - 1; k >= 0; k--) sum += __builtin_powil(x + k, -n - 1);
  return (n % 2 ? 1 : -1) * tgammal(n + 1) * sum;
}

int main(void) {
  const double points[] = {-30.25, -2.4, -0.999, -1e-9, 1e-9, 0.3, 1, 2.5, 9.99, 10, 14.2, 300};
  for (int i = 0; i < 12; i++) {
    __float128 x = points[i], step = 1e-18Q;
    CHECK_TOL(polygamma(0, points[i]), (lgammaf128(x + step) - lgammaf128(x - step)) / (2 * step), 1e-12);
    for (int n = 1; n <= 8; n++) CHECK_TOL(polygamma(n, points[i]) / series(n, points[i]), 1, 1e-13);
  }
  CHECK(isnan(polygamma(0, -3)) && isnan(polygamma(1, NAN)) && isinf(polygamma(0, 0)), 1);
  return check_done();
}
