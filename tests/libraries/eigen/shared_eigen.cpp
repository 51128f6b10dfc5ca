// Products with OpenMP: one that Eigen would share out itself, and some whose operand the program's threads share.
#include <Eigen/Core>

typedef double Real;
enum { ORDER = 60, SIZE = ORDER * ORDER, INPUTS = SIZE, OUTPUTS = 2 * SIZE };
static volatile int order = ORDER;

static void model(int, const Real *x, Real *y) {
  int n = order;
  Eigen::Map<const Eigen::MatrixXd> a(x, n, n);
#ifdef IN_A_TEAM
#pragma omp parallel for
#endif
  for (int k = 0; k < 2; k++) Eigen::Map<Eigen::MatrixXd>(y + k * SIZE, n, n - k).noalias() = a * a.rightCols(n - k);
}

#include "../differences.h"

int main() {
  static Real x[INPUTS];
  for (int i = 0; i < INPUTS; i++) x[i] = scattered(i, 0) / ORDER;
  compare(BOTH, 0, x);
  return check_done();
}
