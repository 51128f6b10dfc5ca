// Eigen's decompositions inside its other algorithms, in a solver that the caller keeps, and to second order.
#include <Eigen/Dense>

#include "check.h"

extern int enzyme_const, enzyme_dup;
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

using Eigen::Matrix2d;
using Eigen::MatrixXd;
using Solver = Eigen::SelfAdjointEigenSolver<MatrixXd>;

static MatrixXd stiffness(double t) {
  MatrixXd k = MatrixXd::Zero(4, 4);
  for (int i = 0; i < 4; i++) k(i, i) = 1 + i * i + t, k(3 - i, i) = t;
  return k;
}

static double mode(double t) {
  MatrixXd mass = MatrixXd::Identity(4, 4) * (2 + t);
  Eigen::GeneralizedSelfAdjointEigenSolver<MatrixXd> solver(stiffness(t), mass);
  return solver.eigenvalues()[1] + solver.eigenvectors()(3, 0) / solver.eigenvectors()(0, 0);
}

static double reused(double t, Solver *solver) {
  double sum = 0;
  for (int k = 1; k < 4; k++)
    solver->compute(stiffness(k * t)), sum += solver->eigenvectors()(2, 1) * solver->eigenvectors()(1, 1);
  return sum;
}

static Matrix2d sheared(double t) { return (Matrix2d() << 2 + t, t * t + t, 3 * t, 1).finished(); }

static double solved(double t) {
  return sheared(t).jacobiSvd(Eigen::ComputeFullU | Eigen::ComputeFullV).solve(Eigen::Vector2d(1, 2))[0];
}

static double spread(double t) {
  return Eigen::SelfAdjointEigenSolver<Matrix2d>(sheared(t), Eigen::EigenvaluesOnly).eigenvalues()[0] +
         sheared(t).jacobiSvd().singularValues()[1];
}

static double slope_of_spread(double t) { return __enzyme_autodiff((void *)spread, t); }

int main() {
  Solver solver(4);
  for (double t : {0.0, 0.1}) {
    double slope;
    CENTRAL_DIFFERENCE(slope, mode(t), t);
    CHECK_NEAR(__enzyme_autodiff((void *)mode, t), slope);
    CENTRAL_DIFFERENCE(slope, reused(t, &solver), t);
    CHECK_NEAR(__enzyme_autodiff((void *)reused, t, enzyme_const, &solver), slope);
    CENTRAL_DIFFERENCE(slope, solved(t), t);
    CHECK_NEAR(__enzyme_autodiff((void *)solved, t), slope);
    CHECK_NEAR(__enzyme_fwddiff((void *)slope_of_spread, t, 1.0),
               (spread(t + 1e-4) - 2 * spread(t) + spread(t - 1e-4)) / 1e-8);
  }
  return check_done();
}
