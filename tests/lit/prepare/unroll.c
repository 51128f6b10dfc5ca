// The products inside the time loop are unrolled, so its matrices need no memory.
// RUN: enzyme-cc -O1 --disable=checkpoint,strips -c %s -o %t.o --print-after=prepare | FileCheck %s
// RUN: enzyme-cc -O1 --disable=checkpoint,strips,unroll -c %s -o %t.o --print-after=prepare | FileCheck %s --check-prefix=ROLLED

// CHECK:     define
// CHECK-NOT: alloca
// ROLLED:    alloca
enum { N = 5 };
double f(long n, const double a[N][N]) {
  double m[N][N] = {{1}};
  for (long t = 0; t < n; t++) {
    double next[N][N] = {{0}};
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++)
        for (int k = 0; k < N; k++) next[i][j] += a[i][k] * m[k][j] * a[j][k];
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++) m[i][j] = next[j][i];
  }
  return m[1][2];
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *a, double *da) { __enzyme_autodiff(f, n, a, da); }
