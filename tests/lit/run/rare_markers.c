// The markers and tags that few programs use.
// RUN: enzyme-cc -O2 %s -o %t -lm && %t
#include <enzyme/enzyme.h>

#include "../../programs/check.h"

static int calls;
static double counted(double x, int n) { return calls++, n * x; }
static double ignoring(double x) { return x * __enzyme_ignore_derivatives(x * x); }
static double ignoring_slope(double x) { return __enzyme_autodiff((void *)ignoring, x); }
static double inactive_call(double x) { return x * __enzyme_call_inactive((void *)counted, x, 3); }
static void put(double *p, double value) { *p = value; }
static double inactive_write(double x) {
  double both[] = {x, x};
  __enzyme_call_inactive((void *)put, both, x * x);
  return both[0] * both[1];
}

// The terms of exp's series below degree n: each derivative needs one more to be as accurate.
static double series(double x) {
  double term = 1, sum = 0;
  for (size_t k = 1, n = __enzyme_iter(3, 1); k <= n; k++) sum += term, term *= x / k;
  return sum;
}
static double series_slope(double x) { return __enzyme_autodiff((void *)series, x); }

// Nothing but the hints says what these bytes are.
static void move_doubles(void *to, void *from) {
  __enzyme_double(from, 16);
  memcpy(to, from, 16);
}
static void move_mixed(void *to, void *from) {
  __enzyme_float(from, 8);
  __enzyme_integer((char *)from + 8, 8);
  __enzyme_pointer((char *)from + 16, 8);
  memcpy(to, from, 24);
}
typedef struct { float f[2]; long n; double *p; } Mixed;
static void *hidden(void *p) {
  void *volatile copy = p;
  return copy;
}

typedef struct { double (*f)(double); double x; } Closure;
static double square(double x) { return x * x; }
static double apply(const Closure *c) { return c->f(c->x); }

static double power(double x, double y) { return pow(x, y); }
static double floored(double x) { return fmax(log(x), 1); }
static void logs(const double *x, double *y, int n) {
  for (int i = 0; i < n; i++) y[i] = log(x[i]);
}
static double cube(double x) { return x * x * x; }
static double chain(double x) { return sin(cube(x)); }
static double strong_slope(double x) { return __enzyme_autodiff((void *)chain, enzyme_strong_zero, x); }
static double product(double x, double y) { return exp(x) * y; }
static double strong_partial(double y) { return __enzyme_autodiff((void *)product, enzyme_strong_zero, 1.0, y); }

int main(void) {
  CHECK(ignoring(3), 27);
  CHECK(ignoring_slope(3), 9);
  CHECK(__enzyme_fwddiff((void *)ignoring, 3.0, 1.0), 9);
  CHECK(__enzyme_fwddiff((void *)ignoring_slope, 3.0, 1.0), 0);
  CHECK(inactive_call(2), 12);
  CHECK(__enzyme_autodiff((void *)inactive_call, 2.0), 6);
  CHECK(__enzyme_fwddiff((void *)inactive_call, 2.0, 1.0), 6);
  CHECK(calls, 3);
  CHECK(__enzyme_autodiff((void *)inactive_write, 3.0), 9);

  CHECK(series(2), 5);
  CHECK(series_slope(2), 5);
  CHECK(__enzyme_fwddiff((void *)series_slope, 2.0, 1.0), 5);

  double from[2] = {1, 2}, to[2], d_from[2] = {10, 20}, d_to[2] = {3, 4};
  __enzyme_autodiff((void *)move_doubles, hidden(to), hidden(d_to), hidden(from), hidden(d_from));
  CHECK(d_from[1], 24);
  CHECK(d_to[1], 0);
  Mixed a = {{1, 2}, 7, from}, da = {{10, 20}, 7, d_from}, b, db = {{3, 4}, 0, NULL};
  __enzyme_autodiff((void *)move_mixed, hidden(&b), hidden(&db), hidden(&a), hidden(&da));
  CHECK(da.f[1], 24);
  CHECK(db.n, 7);
  CHECK(db.p == d_from, 1);

  Closure c = {square, 3}, dc = {(double (*)(double))__enzyme_virtualreverse((void *)square), 0};
  __enzyme_autodiff((void *)apply, &c, &dc);
  CHECK(dc.x, 6);

  volatile double zero = 0;
  CHECK(isnan(__enzyme_fwddiff((void *)power, -2.0, 1.0, 3.0, zero)) != 0, 1);
  CHECK(__enzyme_fwddiff((void *)power, enzyme_strong_zero, -2.0, 1.0, 3.0, zero), 12);
  CHECK(__enzyme_autodiff((void *)floored, enzyme_strong_zero, zero), 0);
  double x[9] = {2}, dx[9] = {0}, y[9], dy[9] = {1};
  __enzyme_autodiff((void *)logs, enzyme_strong_zero, x, dx, y, dy, 9);
  for (int i = 0; i < 9; i++) CHECK(dx[i], i ? 0 : 0.5);
  CHECK(__enzyme_autodiff((void *)strong_slope, 1.0), 6 * cos(1) - 9 * sin(1));
  // The inner adjoint is zero here, but its own derivative is not.
  CHECK(__enzyme_autodiff((void *)strong_partial, zero), exp(1));
  CHECK(__enzyme_fwddiff((void *)strong_partial, zero, 1.0), exp(1));
  return check_done();
}
