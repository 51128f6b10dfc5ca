// Where a deep loop reads what a shallow one overwrites, the write is undone and the reads are repeated.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=plan | FileCheck %s --implicit-check-not='store at depth 2'

// CHECK: recompute at depth 2: {{.*}} = load double
// CHECK: undo at depth 1: store double
void f(double *y, const double *x, long n) {
  for (long k = 0; k < n; k++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += y[j] * y[j];
    y[k] = sum;
  }
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
