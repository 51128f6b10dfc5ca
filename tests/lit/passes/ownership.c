// A load from a thread's own element becomes two, of which a test before the loop leaves one active.
// RUN: enzyme-cc -O2 -fopenmp -c %s -o %t.o --print-after=updates > %t.ll
// RUN: enzyme-opt --verify --linear-passes=ownership %t.ll | FileCheck %s

// CHECK:      linear.load {{.*}} sharing=Sharing.EXCLUSIVE
// CHECK-NEXT: linear.load {{.*}} sharing=Sharing.FALLBACK
void f(long n, const double *x, double *y) {
#pragma omp parallel for
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *x, double *dx, double *y, double *dy) { __enzyme_autodiff(f, n, x, dx, y, dy); }
