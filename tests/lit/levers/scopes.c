// In an adjoint loop the primal has one alias scope, and the caller's shadows, which may overlap, share another.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lower | FileCheck %s

// CHECK-LABEL: {{^}}reverse.{{[0-9]+}}:
// CHECK:       load double, {{.*}} !alias.scope ![[PRIMAL:[0-9]+]], !noalias ![[SHADOWS:[0-9]+]]
// CHECK:       store double %{{.*}} !alias.scope ![[SHADOWS]], !noalias ![[PRIMAL]]
// CHECK:       store double %{{.*}} !alias.scope ![[SHADOWS]], !noalias ![[PRIMAL]]
double f(const double *y, const double *x, long n) {
  double sum = 0;
  for (long i = 0; i < n; i++) sum += x[i] * y[i];
  return sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
