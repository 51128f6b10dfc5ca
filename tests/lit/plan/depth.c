// An overwritten value is stored once, by the loop that reads it, and not by the inner loop that uses it.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=plan | FileCheck %s --implicit-check-not='store at depth 2'

// CHECK: store at depth 1: {{.*}} = load double
void f(double *restrict y, const double *restrict x, long n) {
  for (long i = 0; i < n; i++) {
    double old = y[i], sum = 0;
    for (long j = 0; j < n; j++) sum += old * x[j];
    y[i] = sum;
  }
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
