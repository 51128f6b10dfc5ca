// Copies and fills are differentiated also where they stay calls of the C library.
// RUN: enzyme-cc -O2 -fno-builtin %s -o %t && %t | FileCheck %s
// RUN: enzyme-cc -O2 -D_FORTIFY_SOURCE=2 %s -o %t && %t | FileCheck %s
// CHECK: 0 6 8
#include <stdio.h>
#include <string.h>
void __enzyme_autodiff(void *, ...);

static double f(const double *x, long n) {
  double copy[3];
  memcpy(copy, x, n * sizeof *x);
  memset(copy, 0, (n - 2) * sizeof *x);
  return copy[0] + copy[1] * copy[1] + copy[2] * copy[2];
}

int main(void) {
  double x[] = {2, 3, 4}, dx[3] = {0};
  __enzyme_autodiff((void *)f, x, dx, 3L);
  printf("%g %g %g\n", dx[0], dx[1], dx[2]);
}
