// The eigenvalues of a triangular matrix, as an entry below its diagonal is switched on from zero.
#include <Eigen/Eigenvalues>

#include "check.h"

double __enzyme_fwddiff(void *, ...);

static double first(double coupling) {
  Eigen::Matrix2d a;
  a << 1, 5, coupling, 3;
  return Eigen::RealSchur<Eigen::Matrix2d>(a, false).matrixT()(0, 0);
}

int main(int count, char **) {
  CHECK(__enzyme_fwddiff((void *)first, count - 1.0, 1.0), 5.0 / (1 - 3));  // first-order perturbation theory
  return check_done();
}
