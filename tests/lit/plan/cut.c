// Of many overwritten values that meet in one factor, only that factor is stored.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=plan | FileCheck %s --implicit-check-not='store at depth 1'

double weights[3][1000];

// CHECK: store at depth 1: {{.*}} = fadd {{.*}}double
void f(double *restrict y, const double *restrict x, long n) {
  for (long i = 0; i < n; i++) {
    y[i] = x[i] * (weights[0][i] + weights[1][i] + weights[2][i]);
    weights[0][i] = weights[1][i] = weights[2][i] = 0;
  }
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
