// Eigen's dense algebra on matrices of order 600. The environment's ROUTINE names what is done with them.
#include <Eigen/Dense>
#include <string>

#include "bench.h"

double __enzyme_autodiff(void *, ...);
using Eigen::MatrixXd;
using View = Eigen::Map<const MatrixXd>;
enum { PRODUCT, CHOLESKY, LU };

static double objective(int routine, int n, const double *first, const double *second) {
  View a(first, n, n), b(second, n, n);
  if (routine == PRODUCT) return (a * b).squaredNorm();
  MatrixXd shifted = a + 3 * MatrixXd::Identity(n, n), columns = b.leftCols(50);
  if (routine == CHOLESKY) return shifted.llt().solve(columns).squaredNorm();
  return shifted.partialPivLu().solve(columns).squaredNorm();
}

static int routine, n;
static double *first, *d_first, *second, *d_second;

static double primal() { return objective(routine, n, first, second); }

static double gradient() {
  return __enzyme_autodiff((void *)objective, enzyme_primal_return, enzyme_const, routine, enzyme_const, n, enzyme_dup,
                           first, d_first, enzyme_dup, second, d_second);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  std::string name = getenv("ROUTINE") ? getenv("ROUTINE") : "product";
  routine = name == "product" ? PRODUCT : name == "llt" ? CHOLESKY : LU, n = bench_scaled(600, 3);
  double size = 1 / std::sqrt(n);
  first = bench_random(n * n, -size, size), second = bench_random(n * n, -size, size);
  d_first = bench_zeros(n * n), d_second = bench_zeros(n * n);
  bench_input("first", first, d_first, n * n);
  bench_input("second", second, d_second, n * n);
  return bench_run(primal, gradient);
}
