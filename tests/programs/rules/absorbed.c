// Slopes in relative terms, where an exponential or a reciprocal is huge or infinite and something absorbs it.
#include "check.h"

typedef REAL Real;
Real __enzyme_autodiff_real(void *, Real), __enzyme_fwddiff_real(void *, Real, Real);

#define F(name) _Generic((Real)0, float: name##f, double: name)
#define ROUNDING (sizeof(Real) == 4 ? 0x1p-23 : 0x1p-52)
#define LEAST (sizeof(Real) == 4 ? 0x1p-126 : 0x1p-1022)
#define REACH (sizeof(Real) == 4 ? 88 : 709)

static volatile int three = 3;
static Real opaque(Real v) { volatile Real w = v; return w; }
static Real sum_of_exponentials(Real x) {
  Real sum = 1;
  for (int k = three; k > 0; k--) sum += F(exp)(x - k);
  return sum;
}
static Real through_memory(Real x) {
  Real e[8], sum = 0;
  int n = three;
  for (int k = 0; k < n; k++) e[k] = F(exp)(x);
  for (int k = 0; k < n; k++) sum += 1 / (1 + e[k]);
  return sum;
}

// Each with its slope, in which `e` is exp(x) and `s` the logistic function, all with the range of long double.
#define EXPONENTIALS(X)                                                            \
  X(logistic, 1 / (1 + F(exp)(-x)), s / (1 + e))                                   \
  X(silu, x / (1 + F(exp)(-x)), s + x * s / (1 + e))                               \
  X(widened, 1.0 / (1.0 + F(exp)(-x)), s / (1 + e))                                \
  X(growth, 5 / (2 + x * F(exp)(x)), -5 * (1 + x) * e / powl(2 + x * e, 2))        \
  X(elo, 1 / (1 + F(pow)(opaque(2), x)), -logl(2) / (2 + exp2l(x) + exp2l(-x)))    \
  X(bose, 1 / F(expm1)(x), -e / powl(e - 1, 2))                                    \
  X(sech, 1 / F(cosh)(x), -tanhl(x) / coshl(x))                                    \
  X(well, 1 / (F(cosh)(x) * F(cosh)(x)), -2 * tanhl(x) / powl(coshl(x), 2))        \
  X(root, 1 / F(sqrt)(1 + F(exp)(x)), -s / 2 / sqrtl(1 + e))                       \
  X(richards, F(pow)(1 + F(exp)(x), -1.5), -1.5 * s * powl(1 + e, -1.5))           \
  X(softplus, F(log1p)(F(exp)(x)), s)                                              \
  X(plain_softplus, F(log)(1 + 3 * F(exp)(x)), 3 * e / (1 + 3 * e))                \
  X(mish, x * F(tanh)(F(log1p)(F(exp)(x))), tanhl(log1pl(e)) + x * s / powl(coshl(log1pl(e)), 2)) \
  X(gudermannian, F(atan)(F(exp)(x)), e / (1 + e * e))                             \
  X(gumbel, F(exp)(-F(exp)(x)), -e * expl(-e))
#define RECIPROCALS(X)                                                 \
  X(twice, 1 / (1 / x), 1)                                             \
  X(parallel, 1 / (1 / x + 1 / (3 * x)), 0.75)                         \
  X(monod, 1 / (1 + 2 / x), 2 / powl(x + 2, 2))                        \
  X(hill, 1 / (1 + F(pow)(2 / x, 1.25)), 1.25 / x / (2 + powl(2 / x, 1.25) + powl(x / 2, 1.25))) \
  X(angle, F(atan)(1 / x), -1 / (1 + x * x))                           \
  X(information, F(log)(1 / x), -1 / x)
#define FAR_APART(X) X(summed, 1 / sum_of_exponentials(x), 0) X(stored, through_memory(x), 0)

#define DEFINE(name, value, slope) static Real name(Real x) { return value; }
EXPONENTIALS(DEFINE) RECIPROCALS(DEFINE) FAR_APART(DEFINE)

static void expect(Real got, long double want, Real x, const char *name) {
  check_count++;
  if (fabsl(got - want) <= 30 * ROUNDING * fabsl(want) + 1000 * LEAST) return;
  if (check_failures++ < 30) printf("%s at %g: %g, not %Lg\n", name, x, got, want);
}

#define COMPARE(name, value, slope)                                       \
  expect(__enzyme_autodiff_real((void *)name, x), slope, x, #name);       \
  expect(__enzyme_fwddiff_real((void *)name, x, 1), slope, x, #name);

int main(void) {
  static const double reaches[] = {-3, -2.1, -0.9, -0.6, -0.3, -0.02, 0.003, 0.3, 0.45, 0.6, 0.9, 2.1, 3};
  for (int k = 0; k < 13; k++) {
    long double x = (Real)(reaches[k] * REACH), e = expl(x), s = e / (1 + e);
    EXPONENTIALS(COMPARE)
    if (reaches[k] > 1) { FAR_APART(COMPARE) }
    x = (Real)expl(x * 0.8);
    if (fabs(reaches[k]) < 1) { RECIPROCALS(COMPARE) }
  }
  // A pole is no overflow: the slope there is not 0.
  CHECK(__enzyme_autodiff_real((void *)twice, 0) == 0, 0);
  CHECK(__enzyme_fwddiff_real((void *)monod, 0, 1) == 0, 0);
  return check_done();
}
