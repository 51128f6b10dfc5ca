// Split forward mode through containers and a caught exception. The primal is gone before its tangent is taken.
#include <vector>

#include "check.h"

struct Half { void *tape; double value; };
Half __enzyme_augmentfwd(void *, ...);
double __enzyme_fwdsplit(void *, ...);

using Vector = std::vector<double>;

static double sum_from(const Vector &v, size_t i) { return i == v.size() ? 0 : sin(v[i]) * (1 + sum_from(v, i + 1)); }

static double f(const Vector &x) {
  Vector squares;
  for (double each : x) squares.push_back(each * each);
  double total = sum_from(x, 0) * sum_from(squares, 0);
  for (size_t i = 0; i < 5; i++) {
    try {
      total += squares.at(i) * total;
    } catch (...) {
      total *= x[0];
    }
  }
  return total;
}

int main() {
  Vector *x = new Vector{0.3, 0.7, 1.1}, dx{0, 0, 0};
  double slopes[3];
  for (int i = 0; i < 3; i++) CENTRAL_DIFFERENCE(slopes[i], f(*x), (*x)[i]);
  Half half = __enzyme_augmentfwd((void *)f, x, nullptr);
  CHECK(half.value, f(*x));
  delete x;
  dx = {1, 2, 3};
  CHECK_NEAR(__enzyme_fwdsplit((void *)f, nullptr, &dx, half.tape), slopes[0] + 2 * slopes[1] + 3 * slopes[2]);
  return check_done();
}
