// A pair beyond the cut-off loads no tangent, and so has no adjoint.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=sweeps > %t.ll
// RUN: enzyme-opt --verify --linear-passes=sink %t.ll | FileCheck %s

// CHECK-NOT: linear.load
// CHECK:     fcmp
// CHECK:     br i1
// CHECK:     linear.load
double exp(double);
double f(long n, const double *x) {
  double sum = 0;
  for (long i = 0; i < n; i++) {
    double squared = x[i] * x[i];
    if (squared < 1) sum += exp(exp(-squared) / (2 - squared));
  }
  return sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *x, double *dx) { __enzyme_autodiff(f, n, x, dx); }
