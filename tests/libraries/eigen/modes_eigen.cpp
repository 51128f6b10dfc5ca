// A product and a solve in each further mode. Some take their rules, and some their kernels as code.
#include <Eigen/Core>

#include "check.h"

extern int enzyme_dup, enzyme_width, enzyme_memory_budget;
struct Pair { double first, second; };
Pair __enzyme_fwddiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);

static volatile int order = 24;

static void f(const double *x, double *y) {
  int n = order;
  Eigen::MatrixXd a(n, n), b(n, n);
  for (int k = 0; k < n * n; k++) a(k) = (k % (n + 1) ? 0 : 4) + x[0] * sin(k) / n;
  b.noalias() = a * a;
  a.triangularView<Eigen::Upper>().solveInPlace(b);
  *y = b.squaredNorm();
}

static double value(const double *x) {
  double y;
  return f(x, &y), y;
}

int main() {
  double x = 0.7, y, slope, one = 1, two = 2;
  CENTRAL_DIFFERENCE(slope, value(&x), x);

  Pair batch = __enzyme_fwddiff((void *)value, enzyme_width, 2, enzyme_dup, &x, &one, &two);
  CHECK_NEAR(batch.first, slope);
  CHECK_NEAR(batch.second, 2 * slope);

  double dx = 0, dy = 1;
  void *tape = __enzyme_augmentfwd((void *)f, enzyme_dup, &x, &dx, enzyme_dup, &y, &dy);
  CHECK(y, value(&x));
  __enzyme_reverse((void *)f, enzyme_dup, &x, &dx, enzyme_dup, &y, &dy, tape);
  CHECK_NEAR(dx, slope);

#ifdef AS_CODE
  dx = 0, dy = 1;
  tape = __enzyme_augmentfwd((void *)f, enzyme_memory_budget, 4096, enzyme_dup, &x, &dx, enzyme_dup, &y, &dy);
  __enzyme_reverse((void *)f, enzyme_memory_budget, 4096, enzyme_dup, &x, &dx, enzyme_dup, &y, &dy, tape);
  CHECK_NEAR(dx, slope);
#endif
  return check_done();
}
