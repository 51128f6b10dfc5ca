// The partials at the non-smooth and extreme points that docs/rules.md lists, in both modes and three widths.
#define _GNU_SOURCE
#include "check.h"

extern int enzyme_const;
typedef struct { double x, y; } Partials;
Partials __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

#define FUNCTIONS(X)                                                                                              \
  X(fabs, F(fabs)(x)) X(sqrt, F(sqrt)(x)) X(norm, F(sqrt)(x * x + y * y)) X(hypot, F(hypot)(x, y))                \
  X(fmax, F(fmax)(x, y)) X(fmin, F(fmin)(x, y)) X(fdim, F(fdim)(x, y)) X(copysign, F(copysign)(x, y))             \
  X(fmod, F(fmod)(x, y)) X(floor, F(floor)(x)) X(pow, F(pow)(x, y)) X(cbrt, F(cbrt)(x)) X(log, F(log)(x))         \
  X(asin, F(asin)(x)) X(tanh, F(tanh)(x)) X(atan2, F(atan2)(x, y)) X(guarded_log, x > 0 ? F(log)(x) : 0)          \
  X(guarded_root, x > 0 ? x * F(sqrt)(x) : 0) X(guarded_ratio, y != 0 ? x / y : x) X(j1, F(j1)(x))                \
  X(relu, F(fmax)(x, 0)) X(clip, F(fmin)(x, 1))

#define CASES(X)                                                                                                  \
  X(fabs, 0.0, 0, 1, 0) X(fabs, -0.0, 0, 1, 0) X(sqrt, 0, 0, 0, 0) X(norm, 0, 0, 0, 0) X(hypot, 0, 0, 0, 0)       \
  X(fmax, 2, 2, 1, 0) X(fmin, 2, 2, 0, 1) X(relu, 0, 0, 1, 0) X(clip, 1, 0, 0, 0)                                 \
  X(fmax, NAN, 2, 0, 1) X(fmax, 2, NAN, 1, 0) X(fmin, NAN, 2, 0, 1) X(fmin, 2, NAN, 1, 0)                         \
  X(fdim, 2, 2, 1, -1) X(copysign, 0, -1, -1, 0) X(fmod, 4, 2, 1, -2) X(fmod, 1, 0.1, 1, -9) X(floor, 1, 0, 0, 0) \
  X(pow, 0, 2, 0, 0) X(pow, 0, 1, 1, 0) X(pow, 0, 0.5, INFINITY, 0) X(pow, 0, 0, 0, -INFINITY)                    \
  X(pow, -2, 3, 12, NAN) X(atan2, 0, 0, NAN, NAN) X(atan2, 0, 0x1p-100, 0x1p100, 0) X(cbrt, 0, 0, INFINITY, 0)    \
  X(log, 0, 0, INFINITY, 0) X(asin, 1, 0, INFINITY, 0) X(tanh, 800, 0, 0, 0) X(j1, 0, 0, 0.5, 0)                  \
  X(guarded_log, 0, 0, 0, 0) X(guarded_root, -1, 0, 0, 0) X(guarded_ratio, 3, 0, 1, 0)

typedef struct { Partials forward, reverse; } Both;

// Forward mode holds the other argument constant: a zero tangent times an infinite partial would be NaN.
#define DEFINE(T, name, expression)                                                     \
  static double name(double first, double second) {                                     \
    T x = first, y = second;                                                            \
    return (void)y, expression;                                                         \
  }                                                                                     \
  static Both name##_partials(double x, double y) {                                     \
    return (Both){{__enzyme_fwddiff((void *)name, x, 1.0, enzyme_const, y),             \
                   __enzyme_fwddiff((void *)name, enzyme_const, x, y, 1.0)},            \
                  __enzyme_autodiff((void *)name, x, y)};                               \
  }
#define IN_FLOAT(name, expression) DEFINE(float, name##_float, expression)
#define IN_DOUBLE(name, expression) DEFINE(double, name##_double, expression)
#define IN_LONG(name, expression) DEFINE(long double, name##_long, expression)
#define F(name) name##f
FUNCTIONS(IN_FLOAT)
#undef F
#define F(name) name
FUNCTIONS(IN_DOUBLE)
#undef F
#define F(name) name##l
FUNCTIONS(IN_LONG)

static int same(double got, double want) { return got == want || (isnan(got) && isnan(want)); }

static void expect(const char *name, Both (*partials)(double, double), double x, double y, double by_x, double by_y) {
  Both got = partials(x, y);
  check_count++;
  if (same(got.forward.x, by_x) && same(got.forward.y, by_y) && same(got.reverse.x, by_x) && same(got.reverse.y, by_y))
    return;
  check_failures++;
  printf("%s(%g, %g): forward %g, %g; reverse %g, %g; expected %g, %g\n", name, x, y, got.forward.x, got.forward.y,
         got.reverse.x, got.reverse.y, by_x, by_y);
}

#define EXPECT(name, ...)                                      \
  expect(#name "f", name##_float_partials, __VA_ARGS__);       \
  expect(#name, name##_double_partials, __VA_ARGS__);          \
  expect(#name "l", name##_long_partials, __VA_ARGS__);

int main(void) {
  CASES(EXPECT)
  return check_done();
}
