// The functions of math.h with pointer arguments or narrowed results: libm's exact values, and closed-form derivatives.
#include "widths.h"

enum { OUTPUTS = 29 };

static void all(const Real *x, Real *y, int *integers) {
  y[2] = y[6] = x[0]; // outputs whose old contents are active
  F(sincos)(x[0], y, y + 1);
  y[3] = F(modf)(x[0], y + 2);
  y[4] = F(frexp)(x[0], integers);
  y[5] = F(remquo)(x[0], x[1], integers + 1);
  F(canonicalize)(y + 6, x + 1);
  y[7] = JOIN(F(lgamma), _r)(x[0], integers + 2);
  y[8] = F(__builtin_frexp)(x[0], integers + 3);
  F(__builtin_sincos)(x[0], y + 9, y + 10);
#define NARROWED(y, prefix, suffix)                                                               \
  (y)[0] = prefix##add##suffix(x[0], x[1]), (y)[1] = prefix##sub##suffix(x[0], x[1]),             \
  (y)[2] = prefix##mul##suffix(x[0], x[1]), (y)[3] = prefix##div##suffix(x[0], x[1]),             \
  (y)[4] = prefix##fma##suffix(x[0], x[1], x[0]), (y)[5] = prefix##sqrt##suffix(x[1]);
  NARROWED(y + 11, f, )
  NARROWED(y + 17, f, l)
  NARROWED(y + 23, d, l)
}

static void check_at(Real a, Real b) {
  Real x[2] = {a, b}, direction[2] = {1, 0.5}, want[OUTPUTS], y[OUTPUTS], dy[OUTPUTS], seeds[OUTPUTS], gradient[2] = {0};
  int integers[4], true_integers[4];
  all(x, want, true_integers);
  double digamma = (lgammal(a + 1e-6L) - lgammal(a - 1e-6L)) / 2e-6L, scale = exp2(-true_integers[0]);
  double slopes[OUTPUTS] = {cos(a), -sin(a), 0, 1, scale, 1 - 0.5 * rint(a / b), 0.5, digamma, scale, cos(a), -sin(a)};
  double narrowed[6] = {1.5, 0.5, b + 0.5 * a, (1 - 0.5 * a / b) / b, b + 0.5 * a + 1, 0.25 / sqrt(b)};
  for (int k = 11; k < OUTPUTS; k++) slopes[k] = narrowed[(k - 11) % 6];

  __enzyme_fwddiff((void *)all, x, direction, y, dy, enzyme_const, integers);
  double total = 0;
  for (int k = 0; k < OUTPUTS; k++) {
    CHECK(y[k] == want[k], 1);
    CHECK_TOL(dy[k], slopes[k], k < 11 ? TOLERANCE : 1e-6);
    total += (seeds[k] = 1 + k % 5) * slopes[k];
  }
  __enzyme_autodiff((void *)all, x, gradient, y, seeds, enzyme_const, integers);
  CHECK_TOL(gradient[0] + 0.5 * gradient[1], total, 1e-4);
  for (int k = 0; k < 4; k++) CHECK(integers[k], true_integers[k]);
}

int main(void) {
  check_at(11.3, 1.9);
  check_at(-2.7, 0.8);
  check_at(0.2, 3);
  check_at(4, 1.5); // a whole number: modf's fraction is zero
  return check_done();
}
