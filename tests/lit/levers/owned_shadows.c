// A thread adds to its own rows without atomics. All threads read the vector, so its sums go to a window.
// RUN: enzyme-cc -O2 -fopenmp -c %s -o %t.o --print-after=transpose | FileCheck %s

void f(long n, const double *matrix, const double *x, double *y) {
#pragma omp parallel for
  for (long i = 0; i < n; i++) {
    double row = 0;
    for (long j = 0; j < n; j++) row += matrix[i * n + j] * x[j];
    y[i] = row;
  }
}

// CHECK-LABEL: define {{.*}}.reverse{{"?}}(
// CHECK:         call void @enzyme.library.openmp.open_windows(
// CHECK-COUNT-2: linear.accumulate double {{.*}} sharing=Sharing.EXCLUSIVE
// CHECK:         call void @enzyme.library.openmp.close_windows(

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *a, double *da, double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff(f, n, a, da, x, dx, y, dy);
}
