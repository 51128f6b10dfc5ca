// A marker's own budget keeps a tape of 8 MB inside an arena of 1 MB.
// RUN: enzyme-cc -O2 %s -o %t && %t | FileCheck %s
// CHECK: 0.2500
#include <enzyme/enzyme.h>
#include <stdio.h>
void enzyme_py_limit_tapes(unsigned long);

// y' = -y^2 up to time 1 gives y / (1 + y).
static double decay(double y, int steps) {
  for (int t = 0; t < steps; t++) y -= y * y / steps;
  return y;
}

int main(void) {
  enzyme_py_limit_tapes(1 << 20);
  printf("%.4f\n", __enzyme_autodiff((void *)decay, enzyme_memory_budget, 1 << 18, 1.0, 1000000));
}
