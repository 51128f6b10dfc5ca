// `--explain` speaks of the loop's own iterations, and not of their groups.
// RUN: enzyme-cc -O1 -c %s -o %t.o --disable=checkpoint --explain 2>&1 | FileCheck %s --implicit-check-not="32 bytes"

void f(long n, const double *restrict a, const double *restrict x, double *restrict y) {
  // CHECK: jam_explained.c:[[@LINE+1]]:{{.*}} this loop stores 8 bytes an iteration
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += a[i * n + j] * x[j];
    y[i] = sum * sum;
  }
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *a, double *da, double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff(f, n, a, da, x, dx, y, dy);
}
