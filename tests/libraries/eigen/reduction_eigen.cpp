// Eigen skips a column that needs no reduction, and with it the slope of its zero. An argument gives such a column.
#include <Eigen/Eigenvalues>
#include <cstdlib>

#include "check.h"

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;

static double reassembled(double t, double first) {
  Eigen::Matrix3d a;
  a << 2, first, t, first, 3, 0.5, t, 0.5, 5;
  Eigen::REDUCTION<Eigen::Matrix3d> reduction(a);
  Eigen::Matrix3d q = reduction.matrixQ(), form = reduction.FORM(); // FACTOR
  return (q * form * q.transpose()).sum();
}

int main(int count, char **words) {
  double t = count > 1 ? 0 : 0.2, first = count > 1 ? atof(words[1]) : 0.3;
  CHECK(__enzyme_autodiff((void *)reassembled, t, enzyme_const, first), 2);
  return check_done();
}
