// Clang's own counters are calls in the IR that it hands over.
// RUN: enzyme-cc -O2 -fprofile-instr-generate -fcoverage-mapping %s -o %t
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t | FileCheck %s
#include <stdio.h>

double __enzyme_autodiff(void *, ...);

static double power(double x, int n) {
  double product = 1;
  while (n--) product *= x;
  return product;
}

// CHECK: slope 12
int main(int count, char **words) { printf("slope %g\n", __enzyme_autodiff(power, 2.0, count + 2)); }
