// The C++ interface: containers and arrays, Eigen's sparse matrices, growth, and a fixed pattern.
#include <Eigen/SparseCore>
#include <enzyme/sparse>

#include "sparse_check.h"

using Eigen::MatrixXd, Eigen::VectorXd;

template <class Error, class Work> static bool throws(Work work) {
  try {
    work();
  } catch (const Error &) {
    return true;
  }
  return false;
}

int main() {
  int shift = 1;
  auto products = [&shift](const VectorXd &x) {
    if (x[0] < 0) throw std::domain_error("negative");
    VectorXd y(x.size() - 1);
    for (int i = 0; i < y.size(); i++) y[i] = x[i] * x[(i + shift) % x.size()];
    return y;
  };
  const VectorXd x = VectorXd::LinSpaced(12, 1, 12);
  auto truth = [&] {
    MatrixXd dense = MatrixXd::Zero(11, 12);
    for (int i = 0; i < 11; i++) dense(i, i) += x[(i + shift) % 12], dense(i, (i + shift) % 12) += x[i];
    return dense;
  };
  auto jacobian = enzyme::sparse_jacobian(products, x);
  Eigen::SparseMatrix<double> by_columns;
  Eigen::SparseMatrix<double, Eigen::RowMajor, long> by_rows(3, 3);
  by_rows.insert(1, 1) = 5;
  REQUIRE(MatrixXd(jacobian(x, by_columns)) == truth() && by_columns.nonZeros() == 22 && jacobian.value()[2] == 12);
  shift = 3;
  REQUIRE(MatrixXd(jacobian(x, by_rows)) == truth() && by_rows.nonZeros() == 33);
  REQUIRE(throws<std::domain_error>([&] { jacobian(-x); }) && throws<std::length_error>([&] { jacobian(x.head(3)); }));
  REQUIRE(MatrixXd(jacobian(x, by_rows)) == truth());

  auto given = enzyme::sparse_jacobian(products, x);
  given.fix(by_columns);
  REQUIRE(throws<enzyme::OutsidePattern>([&] { given(x); }) && throws<std::out_of_range>([&] { given.fix({11}, {0}); }));
  shift = 1;
  REQUIRE(MatrixXd(given(x, by_columns)) == truth());

  auto cost = [](const double *x) { return x[0] * x[0] * x[2]; };
  auto limits = [](const double *x, double *y) { y[0] = x[1] * x[2], y[1] = x[1] * x[1]; };
  auto lagrangian = enzyme::sparse_lagrangian(cost, limits, 3, 2);
  const double multipliers[] = {5, 7};
  REQUIRE((lagrangian.weigh(2, multipliers)(x.data()) == std::vector<double>{12, 14, 4, 5}));

  auto chain = [](const std::vector<float> &x) { return x[0] * x[1] + x[1] * x[2] * x[2]; };
  const std::vector<float> at{1, 2, 3};
  REQUIRE((enzyme::sparse_hessian(chain, at)(at) == std::vector<double>{1, 1, 6, 6, 4}));
  puts("ok");
}
