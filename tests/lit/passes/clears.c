// In a batch, a shadow that is still as it was allocated is not cleared. One that a loop has written is.
// RUN: enzyme-cc -O2 -c %s -o %t --print-after=guards | FileCheck %s --check-prefix=BEFORE
// RUN: enzyme-cc -O2 -c %s -o %t --print-after=clears | FileCheck %s
#include <stdlib.h>
#include <string.h>

void __enzyme_fwddiff(void *, ...);
extern int enzyme_width;

// BEFORE-LABEL: define {{.*}}once
// BEFORE:       linear.copy
// CHECK-LABEL:  define {{.*}}once
// CHECK-NOT:    linear.copy
void once(const double *x, double *y, int n) {
  double *sums = malloc(n * sizeof *sums);
  memset(sums + 1, 0, (n - 1) * sizeof *sums), sums[0] = 0;
  for (int i = 0; i < n; i++) sums[i / 2] += x[i];
  *y = sums[n / 3];
  free(sums);
}

// CHECK-LABEL: define {{.*}}again
// CHECK:       linear.copy
void again(const double *x, double *y, int n) {
  double *sums = malloc(n * sizeof *sums);
  for (int t = 0; t < n; t++) {
    memset(sums, 0, n * sizeof *sums);
    for (int i = 0; i < n; i++) sums[i / 2] += x[i];
    y[t] = sums[t];
  }
  free(sums);
}

void both(double *x, double *y, double *d, int n) {
  __enzyme_fwddiff(once, enzyme_width, 2, x, d, d + n, y, d + 2 * n, d + 3 * n, n);
  __enzyme_fwddiff(again, enzyme_width, 2, x, d, d + n, y, d + 2 * n, d + 3 * n, n);
}
