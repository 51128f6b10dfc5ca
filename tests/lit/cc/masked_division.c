// LLVM 22.1's vectoriser would divide only if the first lane's test holds, and use the result in all lanes.
// RUN: enzyme-cc -O2 -march=znver4 -S %s -o - | FileCheck %s

// CHECK-LABEL: pick:
// CHECK-NOT: zmm
// CHECK-LABEL: scale:
// CHECK: zmm

void pick(double *restrict y, const double *c, int a, int b, int n) {
  for (int j = 0; j < n; j++) y[j] = c[j] < 0 ? 0 : c[a / b];
}

void scale(double *y, int n) {
  for (int j = 0; j < n; j++) y[j] *= 3;
}

double __enzyme_autodiff(void *, ...);
static double square(double x) { return x * x; }
double slope(double x) { return __enzyme_autodiff((void *)square, x); }
