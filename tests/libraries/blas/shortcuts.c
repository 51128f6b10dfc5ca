// The program skips calls of BLAS for a factor of zero or one, and for a sentinel.
#include <cblas.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...);

static const double x[3] = {1, 2, 3};

static double updated(double alpha, const double *given) {
  double y[3] = {4, 5, 6};
  if (alpha != 0) cblas_daxpy(3, alpha, given, 1, y, 1);
  return cblas_ddot(3, y, 1, x, 1);
}

static double scaled(double factor) {
  double y[5] = {4, 0, 5, 0, 6};
  if (factor == 1) return 32;
  cblas_dscal(3, factor, y, 2);
  return cblas_ddot(3, y, 2, x, 1);
}

static double unless_missing(double weight) {
  double y[3] = {4, 5, 6};
  if (weight != -1) cblas_daxpy(3, weight, x, 1, y, 1);
  return y[0] * weight;
}

int main(void) {
  CHECK(__enzyme_autodiff((void *)updated, 0.0, enzyme_const, x), 14);
  CHECK(__enzyme_autodiff((void *)updated, 0.0, enzyme_const, NULL), 0);
  CHECK(__enzyme_autodiff((void *)scaled, 1.0), 32);
  CHECK(__enzyme_autodiff((void *)unless_missing, -1.0), 4);
  return check_done();
}
