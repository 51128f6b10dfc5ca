/* Checks a model against differences of itself, in both modes. Usable from C and C++.
 *
 * The includer defines `INPUTS` and `OUTPUTS`, may define `Real` as `float` with SINGLE, and declares
 * `void model(int which, const Real *x, Real *y)`. Outputs start as zeros.
 */
#include <string.h>

#include "check.h"

extern int enzyme_const, enzyme_dup;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);

#ifdef SINGLE
static const double STEP = 1e-2, TOLERANCE = 5e-3, ROUNDING = 1e-4;
#else
static const double STEP = 1e-4, TOLERANCE = 1e-6, ROUNDING = 1e-10;
#endif
/* Larger models are checked along this many directions. */
enum { MOST_DIRECTIONS = 40 };

static double scattered(int i, int seed) { return sin(0.3 + seed + 1.7 * i * i); }

static double weighted(const Real *y) {
  double sum = 0;
  for (int i = 0; i < OUTPUTS; i++) sum += scattered(i, 1) * y[i];
  return sum;
}

static double moved(int which, const Real *at, const Real *direction, double step) {
  static Real x[INPUTS], y[OUTPUTS];
  for (int i = 0; i < INPUTS; i++) x[i] = at[i] + step * direction[i];
  memset(y, 0, sizeof y);
  model(which, x, y);
  return weighted(y);
}

static double difference(int which, const Real *at, const Real *direction) {
  double near = moved(which, at, direction, STEP) - moved(which, at, direction, -STEP);
  double far = moved(which, at, direction, 2 * STEP) - moved(which, at, direction, -2 * STEP);
  return (8 * near - far) / (12 * STEP);
}

/* Adds to `gradient`, and gives the value. */
static double reverse(int which, const Real *at, Real *gradient) {
  static Real y[OUTPUTS], seeds[OUTPUTS];
  for (int i = 0; i < OUTPUTS; i++) y[i] = 0, seeds[i] = scattered(i, 1);
  __enzyme_autodiff((void *)model, enzyme_const, which, enzyme_dup, at, gradient, enzyme_dup, y, seeds);
  return weighted(y);
}

static double forward(int which, const Real *at, const Real *direction) {
  static Real y[OUTPUTS], tangents[OUTPUTS];
  memset(y, 0, sizeof y), memset(tangents, 0, sizeof tangents);
  __enzyme_fwddiff((void *)model, enzyme_const, which, enzyme_dup, at, direction, enzyme_dup, y, tangents);
  return weighted(tangents);
}

enum { REVERSE = 1, FORWARD = 2, BOTH = 3 };

static void compare(int modes, int which, const Real *at) {
  static Real gradient[INPUTS], direction[INPUTS];
  int before = check_failures;
  for (int i = 0; i < INPUTS; i++) gradient[i] = 0.25;
  if (modes & REVERSE) CHECK_TOL(reverse(which, at, gradient), moved(which, at, at, 0), ROUNDING);
  for (int k = 0; k < (INPUTS <= MOST_DIRECTIONS ? INPUTS : 3); k++) {
    double along = 0;
    for (int i = 0; i < INPUTS; i++) {
      direction[i] = INPUTS <= MOST_DIRECTIONS ? i == k : scattered(i, 2 + k) / 4;
      along += direction[i] * (gradient[i] - 0.25);
    }
    double slope = difference(which, at, direction);
    if (modes & REVERSE) CHECK_TOL(along, slope, TOLERANCE);
    if (modes & FORWARD) CHECK_TOL(forward(which, at, direction), slope, TOLERANCE);
  }
  if (check_failures > before) printf("in case %d\n", which);
}

#ifdef SECOND_ORDER
/* The tangent of the gradient, against differences of the gradient. */
static void gradient_of(int which, const Real *x, Real *gradient) {
  Real y[OUTPUTS] = {0}, seeds[OUTPUTS];
  for (int i = 0; i < OUTPUTS; i++) seeds[i] = scattered(i, 1);
  __enzyme_autodiff((void *)model, enzyme_const, which, enzyme_dup, x, gradient, enzyme_dup, y, seeds);
}

static void compare_second(int which, const Real *at) {
  static Real direction[INPUTS], x[INPUTS], above[INPUTS], below[INPUTS], gradient[INPUTS], product[INPUTS];
  int before = check_failures;
  for (int i = 0; i < INPUTS; i++) direction[i] = scattered(i, 2) / 4, above[i] = below[i] = gradient[i] = product[i] = 0;
  __enzyme_fwddiff((void *)gradient_of, enzyme_const, which, enzyme_dup, at, direction, enzyme_dup, gradient, product);
  for (int i = 0; i < INPUTS; i++) x[i] = at[i] + 1e-5 * direction[i];
  reverse(which, x, above);
  for (int i = 0; i < INPUTS; i++) x[i] = at[i] - 1e-5 * direction[i];
  reverse(which, x, below);
  for (int i = 0; i < INPUTS; i++) CHECK_TOL(product[i], (above[i] - below[i]) / 2e-5, 1e-5);
  if (check_failures > before) printf("in the second derivative of case %d\n", which);
}
#endif
