// Rows at one point get a memo in their caller's frame. Calls at different points get none.
// RUN: %clang -O0 -S -emit-llvm %s -o - | enzyme-opt -S | FileCheck %s

double exp(double);
void f(const double *x, double *y) { y[0] = exp(x[0]), y[1] = x[1] / y[0]; }
void __enzyme_autodiff(void *, ...);

// CHECK-LABEL: define {{.*}} @rows(
// CHECK:       %enzyme.memo = alloca
void rows(double *x, double *jacobian, double *y, double *seeds) {
  for (int i = 0; i < 2; i++) __enzyme_autodiff(f, x, jacobian + 2 * i, y, seeds + 2 * i);
}

// CHECK-LABEL: define {{.*}} @points(
// CHECK-NOT:   memo
// CHECK:       ret void
void points(int n, double *x, double *dx, double *y, double *dy) {
  for (int i = 0; i < n; i++) __enzyme_autodiff(f, x + 2 * i, dx + 2 * i, y + 2 * i, dy + 2 * i);
}
