// Eigen's QR factorisations skip a column that is zero below the diagonal. The zeros have derivatives all the same.
#include <Eigen/QR>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

using Matrix = Eigen::Matrix<SCALAR, SIZE, SIZE>;

static Matrix sheared(double t) {
  Matrix a(2, 2);
  a << 3, 1, t, 2;
  return a;
}

static double solved(double t) {
  Eigen::Matrix<SCALAR, SIZE, 1> b(2);
  b << 1, 4;
  return std::real(Eigen::FACTORISATION<Matrix>(sheared(t)).solve(b)[1]);
}

#ifdef SHOWS_R
static double corner(double t) {
  return std::abs(Eigen::FACTORISATION<Matrix>(sheared(t)).matrixQR()(1, 1)); // FACTOR
}

static double constant_factor(double t, int shear) { return t * corner(shear); }
#endif

int main(int count, char **) {
  volatile double zero = 0;
#ifdef SHOWS_R
  CHECK(__enzyme_autodiff((void *)constant_factor, zero, count > 9), 2);
  CHECK(__enzyme_autodiff((void *)corner, count > 1 ? zero : 1e-100), -1.0 / 3);
#else
  // It is (12 - t) / (6 - t).
  CHECK(__enzyme_autodiff((void *)solved, zero), 1.0 / 6);
  CHECK(__enzyme_fwddiff((void *)solved, zero, 1.0), 1.0 / 6);
#endif
  return check_done();
}
