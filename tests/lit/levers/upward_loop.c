// An adjoint loop whose iterations are independent runs upwards: its vectors need no reversing.
// RUN: enzyme-cc -O2 -S -emit-llvm %s -o - | FileCheck %s --implicit-check-not='<i32 1, i32 0>'

// CHECK: store <2 x double> zeroinitializer
static void f(double *restrict y, const double *restrict x, long n) {
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
