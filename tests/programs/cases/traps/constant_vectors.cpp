// A constant struct of vectors that the function resizes, fills and swaps, on its first use and on later ones.
#include <vector>

#include "check.h"

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

using Vector = std::vector<double>;
struct Work {
  Vector stack, now, next;
  std::vector<Vector> rows;
};

static double f(const Vector &x, const Vector &data, Work &w) {
  w.stack.clear();
  for (double each : x) w.stack.push_back(w.stack.empty() ? each : each * w.stack.back());
  w.now = w.stack;
  w.next.resize(x.size());
  for (int step = 0; step < 3; step++) {
    for (size_t i = 0; i < x.size(); i++) w.next[i] = sin(w.now[i]) + data[i] * w.now[(i + 1) % x.size()];
    w.now.swap(w.next);
  }
  for (Vector &row : w.rows) row.assign(w.now.begin(), w.now.end());
  return w.rows[0][0] * w.rows[1].back();
}

int main() {
  Work reverse{.rows = {{}, {1}}}, forward = reverse, plain = reverse;
  for (size_t n : {3, 9, 5}) {
    Vector x(n), dx(n), v(n, 1.0), data(n, 0.3);
    for (size_t i = 0; i < n; i++) x[i] = 1.2 - 0.07 * i;
    __enzyme_autodiff((void *)f, &x, &dx, enzyme_const, &data, enzyme_const, &reverse);
    double along = 0, want;
    for (size_t i = 0; i < n; i++) {
      CENTRAL_DIFFERENCE(want, f(x, data, plain), x[i]);
      CHECK_TOL(dx[i], want, 1e-7), along += want;
    }
    CHECK_TOL(__enzyme_fwddiff((void *)f, &x, &v, enzyme_const, &data, enzyme_const, &forward), along, 1e-7);
  }
  return check_done();
}
