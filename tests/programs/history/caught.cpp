// An exception is caught while the loop is set up, and the loop's callee has a variable-length array.
#include <stdexcept>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...);

__attribute__((noinline)) static int checked(int n) {
  if (n > 8) throw std::length_error("too many cells");
  return n;
}

__attribute__((noinline)) static void step(double *u, int n, double k) {
  double old[n];
  for (int i = 0; i < n; i++) old[i] = u[i];
  for (int i = 0; i < n; i++) u[i] += k * sin(old[(i + 1) % n] - old[i]);
}

static double simulate(double k, int n, int steps) {
  try {
    n = checked(n);
  } catch (const std::length_error &) {
    n = 8;
  }
  std::vector<double> u(n);
  u[0] = 1;
  for (int t = 0; t < steps; t++) step(u.data(), n, k);
  return u[2];
}

int main() {
  volatile int steps = 500;
  double k = 0.004, want;
  for (int n : {5, 20}) {
    CENTRAL_DIFFERENCE(want, simulate(k, n, steps), k);
    CHECK_NEAR(__enzyme_autodiff((void *)simulate, k, n, steps), want);
  }
  return check_done();
}
