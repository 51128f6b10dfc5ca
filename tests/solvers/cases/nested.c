/* Markers inside the residual and the solver, a solve inside a solve, and a solver that has no body. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>

#include "check.h"

void cube_root(double *x, const double *p); /* in elsewhere.c, which another compiler builds */
static void cubic(const double *x, double *r, const double *p) { *r = *x * *x * *x - *p; }

static double root(double p) {
  double x = 0;
  __enzyme_solve(cubic, cube_root, &x, 1, &p, 1e-12);
  return x;
}

/* The least of exp(x) - root(p) x is at x = log(p) / 3. */
static double cost(double x, double p) { return exp(x) - root(p) * x; }
static void slope(const double *x, double *r, const double *p) { *r = __enzyme_autodiff(cost, *x, enzyme_const, *p); }

static void descend(double *x, const double *p) {
  for (int k = 0; k < 100; k++) {
    double r;
    slope(x, &r, p), *x -= 0.4 * r;
  }
}

static double best(double p) {
  double x = 0;
  __enzyme_solve(slope, descend, &x, 1, &p, 1e-12);
  return x;
}

/* The data may be globals, and the functions may come through a wrapper. */
static double level;
static void halve(const double *x, double *next) { *next = *x / 2 + level * level; }
static void repeat(double *x) {
  for (int k = 0; k < 60; k++) halve(x, x);
}
static void settle(void *step, void *solver, double *x) { __enzyme_fixed_point(step, solver, x, 1, NULL, 1e-12); }
static double settled(double p) {
  double x = p;
  level = p, settle(halve, repeat, &x);
  return x;
}

static double root_slope(double p) { return __enzyme_autodiff(root, p); }

int main(void) {
  CHECK(root(8), 2), CHECK(root_slope(8), 1.0 / 12), CHECK(__enzyme_fwddiff(root_slope, 8.0, 1.0), -1.0 / 144);
  CHECK(best(8), log(2)), CHECK(__enzyme_autodiff(best, 8.0), 1.0 / 24);
  CHECK(__enzyme_autodiff(settled, 3.0), 12);
  return check_done();
}
