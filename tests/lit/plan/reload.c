// A value that nothing overwrites is loaded again, where the reference strategy stores it.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=plan | FileCheck %s --implicit-check-not='store at depth 1'
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=plan --tape=store-all | FileCheck %s --check-prefix=ALL

// CHECK: recompute at depth 1: {{.*}} = load double
// ALL:   store at depth 1: {{.*}} = load double
void f(double *restrict y, const double *restrict x, long n) {
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
