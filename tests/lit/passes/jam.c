// Four rows of a product share each element of the vector, and each keeps a sum of its own.
// RUN: enzyme-cc -O1 -c %s -o %t.o --disable=separate,checkpoint --print-after=nests > %t.ll
// RUN: enzyme-opt --verify --linear-passes=jam %t.ll | FileCheck %s

// CHECK-LABEL:   {{^}}jammed
// CHECK:         call double @llvm.fmuladd.f64(double %{{[^,]+}}, double %[[X:[^,]+]],
// CHECK-COUNT-3: call double @llvm.fmuladd.f64(double %{{[^,]+}}, double %[[X]],
void f(long n, const double *a, const double *x, double *y) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += a[i * n + j] * x[j];
    y[i] = sum;
  }
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *a, double *da, double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff(f, n, a, da, x, dx, y, dy);
}
