// At a tie, the documented partials apply to the source, whatever an optimiser would fold or commute.
#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

static double negated(double x) { return fabs(-x); }
static double constant_first(double x) { return fmax(0, x) + 10 * fmin(0, x); }
static double both_orders(double x) { return fmax(x, 2 * x) + 10 * fmax(2 * x, x); }
static double by_hand(double x) { return x <= 0 ? 0 - x : x; }
static double sign_of_negative(double x) { return copysign(-x, 1); }
static double neither_side(double x) { return x < 0 ? 5 * x : x > 0 ? 7 * x : 3 * x + x * x; }
static double through_pointer(double x) {
  double (*larger)(double, double) = fmax;
  return larger(0, x);
}
#ifdef __x86_64__
#include <emmintrin.h>
static double in_a_register(double x) { return _mm_comieq_sd(_mm_set_sd(x), _mm_setzero_pd()) ? 0 : 3 * x + x * x; }
static double unordered(double x) { return _mm_ucomineq_ss(_mm_set_ss(x), _mm_setzero_ps()) ? 4 * (float)x : 0; }
#endif

#define AT_ZERO(f, slope)                             \
  CHECK(__enzyme_autodiff((void *)f, zero), slope); \
  CHECK(__enzyme_fwddiff((void *)f, zero, 1.0), slope)

int main(void) {
  volatile double zero = 0;
  AT_ZERO(negated, -1);
  AT_ZERO(constant_first, 10);
  AT_ZERO(both_orders, 21);
  AT_ZERO(by_hand, -1);
  AT_ZERO(neither_side, 3);
  AT_ZERO(through_pointer, 0);
#ifdef __x86_64__
  AT_ZERO(in_a_register, 3);
  AT_ZERO(unordered, 4);
#endif
  CHECK(__enzyme_autodiff((void *)sign_of_negative, zero), __enzyme_fwddiff((void *)sign_of_negative, zero, 1.0));
  return check_done();
}
