// In a loop, sums of adjoints may be reassociated, unless a flag forbids it. The user's own sum keeps its order.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lower | FileCheck %s --implicit-check-not=linear.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lower -enzyme-fast-math=0 | FileCheck %s --check-prefix=STRICT

// CHECK:      fadd double %{{.+}}, 3.0
// CHECK:      fadd {{.*}}reassoc
// STRICT:     IR after lower
// STRICT-NOT: reassoc
void f(double *y, const double *x, long n) {
  for (long i = 0; i < n; i++) y[i] = x[i] + 3;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
