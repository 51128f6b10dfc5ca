// Instrumentation reaches a file with markers.
// RUN: enzyme-cc -O1 -g -fsanitize=address %s -o %t && %t
// RUN: not %t overflow 2>&1 | FileCheck %s
// CHECK: heap-buffer-overflow
#include <stdlib.h>

double __enzyme_autodiff(void *, ...);
static double square(double x) { return x * x; }

int main(int argc, char **argv) {
  volatile double *cell = malloc(sizeof *cell);
  cell[argc - 1] = __enzyme_autodiff((void *)square, 3.0);
  int wrong = *cell != 6;
  free((void *)cell);
  return wrong;
}
