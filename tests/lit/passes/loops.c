// Sums into one place leave the reverse loop.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=transpose > %t.ll
// RUN: FileCheck %s --check-prefix=BEFORE < %t.ll
// RUN: enzyme-opt --verify --linear-passes=loops %t.ll | FileCheck %s

// BEFORE-NOT: %sum
// CHECK:      %[[SLOT:sum[.0-9]*]] = alloca double
// CHECK:      store double %{{.*}}, ptr %[[SLOT]]
void f(double *y, const double *scale, long n) {
  for (long i = 0; i < n; i++) y[i] = *scale * i;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *k, double *dk, long n) { __enzyme_autodiff(f, y, dy, k, dk, n); }
