// The function and the tags may reach a marker through wrappers, variables and choices, even at -O0.
// RUN: enzyme-cc -O0 -g %s -o %t -lm && %t
#include "../../programs/check.h"

extern int enzyme_const, enzyme_dup, enzyme_out, enzyme_width, enzyme_interleave, enzyme_primal_return;
extern int enzyme_active_return, enzyme_dup_return, enzyme_not_overwritten, enzyme_runtime_activity;
typedef struct { double a, b; } Pair;
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
Pair __enzyme_autodiff_pair(void *, ...);
Pair __enzyme_fwddiff_pair(void *, ...);

static double square(double x) { return x * x; }
static double cube(double x) { return x * x * x; }
static double narrow(float x, char c, short s, _Bool b) { return b ? x * x * c * s : 0; }
static double weighted(const double *x, const double *y, double w, const double *z) { return *x * *y * w * *z; }
static double area(Pair p) { return p.a * p.b; }
static void nothing(double *x) { *x *= 3; }

static double slope(double (*f)(double), double x) { return __enzyme_autodiff((void *)f, x); }
static double slope_at_two(double (*f)(double)) { return slope(f, 2.0); }
static double either(int first, double x) { return __enzyme_autodiff((void *)(first ? square : cube), x); }

static void functions(void) {
  CHECK(slope(square, 3.0), 6);
  CHECK(slope_at_two(cube), 12);
  CHECK(either(1, 3.0), 6);
  CHECK(either(0, 3.0), 27);
  double (*local)(double) = cube;
  CHECK(__enzyme_fwddiff((void *)local, 2.0, 0.5), 6);
  CHECK(__enzyme_autodiff((void *)sin, 0.5), cos(0.5));
  CHECK(slope(exp, 0.5), exp(0.5));
}

static void tags(int flag) {
  double x = 2, y = 3, z = 5, dx = 0, dy = 0, dz = 0;
  int copied = enzyme_const;
  CHECK(__enzyme_autodiff((void *)weighted, &enzyme_dup, &x, &dx, copied, &y, (long)enzyme_out, 7.0,
                          flag ? enzyme_const : enzyme_const, &z), 30);
  CHECK(dx, 105);

  // Tags of the whole call may stand anywhere.
  Pair both = __enzyme_autodiff_pair((void *)weighted, enzyme_active_return, enzyme_const, &x, enzyme_runtime_activity,
                                     enzyme_not_overwritten, enzyme_dup, &y, &dy, 7.0, enzyme_const, &z,
                                     enzyme_primal_return);
  CHECK(both.a, 210);
  CHECK(dy, 70);
  CHECK(__enzyme_fwddiff((void *)cube, 2.0, 1.0, enzyme_dup_return), 12);

  // Interleaved, `y` is `dup` as `x` is, and `z` is constant as `w` is.
  dx = dy = 0;
  __enzyme_autodiff((void *)weighted, &x, &y, enzyme_const, 7.0, &z, enzyme_interleave, &dx, &dy);
  CHECK(dx, 105);
  CHECK(dy, 70);
  double one = 1, zero = 0;
  both = __enzyme_fwddiff_pair((void *)weighted, enzyme_width, 2, enzyme_dup, &x, enzyme_const, &y, 7.0, enzyme_dup, &z,
                               enzyme_interleave, &one, &zero, &dz, &one);
  CHECK(both.a, 105);
  CHECK(both.b, 42);
}

float __enzyme_autodiff_float(void *, ...);

static void arguments(void) {
  CHECK(__enzyme_autodiff_float((void *)narrow, 1.5f, (char)-2, (short)5, 1), -30);
  // A struct in registers is one argument for each, and a tag covers the first.
  CHECK(__enzyme_autodiff((void *)area, enzyme_const, (Pair){2, 3}), 2);
  // The declared type may be that of the first field, or stand for no result.
  CHECK(__enzyme_autodiff((void *)area, (Pair){2, 3}), 3);
  double x = 1, dx = 1;
  CHECK(__enzyme_autodiff((void *)nothing, &x, &dx), 0);
  CHECK(dx, 3);
}

int main(int count, char **words) {
  functions();
  tags(count);
  arguments();
  return check_done();
}
