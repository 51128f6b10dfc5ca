// Under a budget, long loops fit a small arena: a time loop, one of unknown length, and one that only sums.
// RUN: enzyme-cc -O2 --memory-budget=256K %s -o %t -lm && %t
// RUN: enzyme-cc -O0 --memory-budget=1G %s -o %t -lm && sh -c '! %t' 2>&1 | FileCheck %s
// CHECK: error: out of memory for a derivative's tape
#include "../../programs/check.h"

double __enzyme_autodiff(void *, ...);
void enzyme_py_limit_tapes(size_t);

// Each of these is Euler's method for y' = -y^2, which gives y0 / (1 + y0) at time 1.
static void in_place(double *y, long cells, long steps) {
  for (long t = 0; t < steps; t++)
    for (long i = 0; i < cells; i++) y[i] -= y[i] * y[i] / steps;
}

static double until(double y) {
  for (double time = 0; time < 1; time += 1e-6) y -= y * y * 1e-6;
  return y;
}

static double mean(double start, long samples, long steps) {
  double sum = 0;
  for (long k = 0; k < samples; k++) {
    double y = start + k % 2;
    for (long t = 0; t < steps; t++) y -= y * y / steps;
    sum += y;
  }
  return sum / samples;
}

int main(void) {
  enzyme_py_limit_tapes(2 << 20);
  volatile long cells = 50, steps = 20000;
  double y[50], dy[50];
  for (int i = 0; i < cells; i++) y[i] = dy[i] = 1;
  __enzyme_autodiff(in_place, y, dy, cells, steps);
  CHECK_TOL(y[49], 0.5, 1e-4);
  CHECK_TOL(dy[49], 0.25, 1e-4);
  CHECK_TOL(__enzyme_autodiff(until, 1.0), 0.25, 1e-4);
  CHECK_TOL(__enzyme_autodiff(mean, 1.0, 2 * cells, steps), (1.0 / 4 + 1.0 / 9) / 2, 1e-4);
  return check_done();
}
