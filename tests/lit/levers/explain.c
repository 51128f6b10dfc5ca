// `--explain` says what each loop stores, why, and what would avoid it.
// RUN: enzyme-cc -O1 -c %s -o %t.o --explain 2>&1 | FileCheck %s

void f(double *restrict y, double *restrict x, long n) {
  // CHECK: explain.c:[[#@LINE+1]]:{{.*}} note: this loop stores 8 bytes an iteration
  for (long i = 0; i < n; i++)
    // CHECK: explain.c:[[#@LINE+2]]:{{.*}} note: 8 bytes: {{.*}}overwrit
    // CHECK: help: write results to an array of their own
    x[i] *= x[i];
  // CHECK: explain.c:[[#@LINE+1]]:{{.*}} note: this loop stores nothing
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
