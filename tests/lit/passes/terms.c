// The seed is taken before the loop, and each term is a function that ends in a `linear.seed`.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=separate > %t.ll
// RUN: enzyme-opt --verify --linear-passes=terms %t.ll | FileCheck %s

// CHECK:     fmul double 5.0{{.*}}e-01
// CHECK-NOT: linear.scale
// CHECK:     call {{.*}}.term.
// CHECK:     Routine(form=Form.TERM
// CHECK:     linear.seed
double f(int n, const int *next, const double *x) {
  double sum = 0;
  for (int i = 0; i < n; i = next[i]) sum += x[i] * x[i];
  return 0.5 * sum;
}

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);
void gradient(int n, int *next, double *x, double *dx) { __enzyme_autodiff(f, n, enzyme_const, next, x, dx); }
