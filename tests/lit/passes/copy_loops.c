// A copy into scratch becomes a loop over its elements, which can run in lanes.
// RUN: enzyme-cc -O2 -c %s -o %t.o --print-after=ownership > %t.ll
// RUN: FileCheck %s --check-prefix=BEFORE < %t.ll
// RUN: enzyme-opt --verify --linear-passes=copy-loops %t.ll | FileCheck %s --implicit-check-not='linear.copy '

// BEFORE: linear.copy
// CHECK:  linear.store
double f(int n, int k, const double *restrict x) {
  double sum = 0, scratch[32];
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < k; j++) scratch[j] = x[i * k + j];
    for (int j = 0; j < k; j++) sum += scratch[j] * scratch[k - 1 - j];
  }
  return sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(int n, int k, double *x, double *dx) { __enzyme_autodiff(f, n, k, x, dx); }
