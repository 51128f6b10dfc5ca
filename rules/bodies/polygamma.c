/* The derivatives of lgamma, which libm lacks. Order 0 is the digamma function. */
#include "body.h"

/* For x > 0. Steps up by psi(n, x) = psi(n, x + 1) - (-1)^n n! / x^(n+1) until the asymptotic series is exact to
   rounding: (-1)^(n+1) psi(n, x) = (n-1)! / x^n + n! / (2 x^(n+1)) + sum over k of B(2k) (2k+n-1)! / ((2k)! x^(2k+n)),
   where the first term is -log x for n = 0. */
HELPER double of_positive(int n, double x) {
  static const double bernoulli[] = {1.0 / 6,       -1.0 / 30, 1.0 / 42,      -1.0 / 30,      5.0 / 66,
                                     -691.0 / 2730, 7.0 / 6,   -3617.0 / 510, 43867.0 / 798, -174611.0 / 330};
  double sum = 0; /* (-1)^(n+1) psi(n, x) / n! */
  for (; x < 10 + n; x += 1) sum += __builtin_powi(1 / x, n + 1);

  double inverse = 1 / x, power = __builtin_powi(inverse, n);
  sum += (n ? power / n : -__builtin_log(x)) + power * inverse / 2;
  double term = power * inverse * inverse * (n + 1) / 2;
#pragma clang loop unroll(full)
  for (int k = 1; k <= 10; k++) {
    sum += bernoulli[k - 1] * term;
    term *= inverse * inverse * ((2 * k + n) * (2 * k + n + 1)) * (1.0 / ((2 * k + 1) * (2 * k + 2)));
  }

  for (int k = 2; k <= n; k++) sum *= k;
  return n % 2 ? sum : -sum;
}

BODY(double, "enzyme_polygamma", double order, double x) {
  int n = (int)order;
  if (!(x < 0)) return of_positive(n, x);

  /* By the reflection formula, psi(n, x) - (-1)^n psi(n, 1 - x) has period 1. So take it at x's fractional part. */
  double below = x - __builtin_floor(x), above = __builtin_ceil(x) - x;
  if (!(below > 0)) return __builtin_nan("");
  double sign = n % 2 ? -1 : 1;
  return of_positive(n, below) + sign * (of_positive(n, 1 - x) - of_positive(n, above));
}
