// Functions of a 3 by 3 matrix, which Eigen computes from its Schur form.
// With an argument, takes one entry of the logarithm of the identity, where that form has no derivative.
#include <unsupported/Eigen/MatrixFunctions>

typedef double Real;
enum { INPUTS = 9, OUTPUTS = 9 };
enum { SQUARE_ROOT, LOGARITHM, ONE_ENTRY };
using Matrix = Eigen::Matrix3d;

static void model(int which, const Real *x, Real *y) {
  Matrix a = Eigen::Map<const Matrix>(x), result;
  if (which == SQUARE_ROOT) result = a.sqrt();
  else result = a.log();  // LOGARITHM
  for (int i = 0; i < OUTPUTS; i++)
    if (which != ONE_ENTRY || i == 1) y[i] = result.data()[i];
}

#include "../differences.h"

int main(int count, char **) {
  Real general[] = {3, 1.4, -0.2, -0.7, 2.5, 0.5, 0.1, -0.3, 1}, diagonal[] = {1, 0, 0, 0, 6, 0, 0, 0, 3};
  Real triangular[] = {1, 0, 0, 2, 6, 0, -1, 1, 3}, rotation[] = {0.6, 0.8, 0, -0.8, 0.6, 0, 0, 0, 1};
  Real identity[] = {1, 0, 0, 0, 1, 0, 0, 0, 1}, gradient[INPUTS] = {};
  if (count > 1) return reverse(ONE_ENTRY, identity, gradient), 0;
  for (int which : {SQUARE_ROOT, LOGARITHM}) {
    for (Real *at : {general, diagonal, triangular, rotation}) compare(BOTH, which, at);
    CHECK(isnan(forward(which, identity, general)), 1);
  }
  return check_done();
}
