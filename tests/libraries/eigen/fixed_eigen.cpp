// Decompositions of 3 by 3 matrices: in general, at a diagonal matrix, and where values repeat.
// With an argument, runs that case at the identity, where it has no gradient.
#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

typedef double Real;
enum { INPUTS = 9, OUTPUTS = 12 };
enum { VECTORS, LOWEST, SYMMETRIC, GROUND_STATE, LOGARITHM, SINGULAR_VECTORS, ROTATION, STRETCHES, CASES };
using Matrix = Eigen::Matrix3d;
static bool is_direct;

static void model(int which, const Real *x, Real *y) {
  Matrix a = Eigen::Map<const Matrix>(x);
  if (which < SINGULAR_VECTORS) {
    int options = which == LOWEST || which == SYMMETRIC ? Eigen::EigenvaluesOnly : Eigen::ComputeEigenvectors;
    Eigen::SelfAdjointEigenSolver<Matrix> solver;
    is_direct ? solver.computeDirect(a, options) : solver.compute(a, options);  // EIGENSOLVER
    const double *w = solver.eigenvalues().data();
    if (which == LOWEST) y[0] = w[0];
    if (which == SYMMETRIC) y[0] = exp(w[0]) + exp(w[1]) + exp(w[2]);
    if (options == Eigen::EigenvaluesOnly) return;
    const double *v = solver.eigenvectors().data();
    for (int j = 0; j < (which == GROUND_STATE ? 1 : 3); j++)
      if (which == LOGARITHM) y[0] += v[3 * j] * log(w[j]) * v[3 * j + 1];
      else y[9 + j] = w[j], y[3 * j] = v[3 * j] * v[3 * j + 1], y[3 * j + 1] = v[3 * j + 1] * v[3 * j + 2];
  } else if (which == ROTATION) {
    Eigen::JacobiSVD<Matrix> svd(a, Eigen::ComputeFullU | Eigen::ComputeFullV);
    const double *u = svd.matrixU().data(), *v = svd.matrixV().data();
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++) y[3 * i + j] = u[i] * v[j] + u[3 + i] * v[3 + j] + u[6 + i] * v[6 + j];
  } else {
    Eigen::JacobiSVD<Matrix> svd(a, which == STRETCHES ? 0 : Eigen::ComputeFullV);  // SVD
    const double *s = svd.singularValues().data();
    for (int j = 0; j < 3; j++)
      if (which == STRETCHES) y[0] += s[j] * s[j] * s[j];
      else y[9 + j] = s[j], y[j] = svd.matrixV()(0, j) * svd.matrixV()(1, j);
  }
}

#include "../differences.h"

int main(int count, char **arguments) {
  Real general[] = {3, 0.4, -0.2, 0.7, 2, 0.5, 0.1, -0.3, 1}, diagonal[] = {1, 0, 0, 0, 6, 0, 0, 0, 3};
  Real identity[] = {1, 0, 0, 0, 1, 0, 0, 0, 1}, upper_pair[] = {3, 0, 0, 0, 1, 0, 0, 0, 3}, gradient[INPUTS] = {};
  if (count > 1) return reverse(atoi(arguments[1]), identity, gradient), 0;
  for (int which = 0; which < CASES; which++) compare(BOTH, which, general), compare(BOTH, which, diagonal);
  compare(BOTH, SYMMETRIC, identity), compare(BOTH, STRETCHES, identity), compare(REVERSE, ROTATION, identity);
  compare(BOTH, GROUND_STATE, upper_pair), compare(BOTH, LOWEST, upper_pair);
  CHECK(isnan(forward(LOGARITHM, identity, general)), 1);
  is_direct = true;
  for (int which = 0; which < SINGULAR_VECTORS; which++) compare(BOTH, which, general), compare(BOTH, which, diagonal);
  compare(BOTH, SYMMETRIC, identity);
  CHECK(isnan(forward(LOGARITHM, identity, general)), 1);
  return check_done();
}
