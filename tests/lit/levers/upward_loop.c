// An adjoint loop whose iterations are independent runs upwards, and LLVM vectorises it.
// RUN: enzyme-cc -O2 -S -emit-llvm %s -o %t.ll --print-after=transpose,lower | FileCheck %s
// RUN: FileCheck %s --check-prefix=VECTOR < %t.ll

// CHECK-LABEL: IR after transpose
// CHECK:       {{^}}reverse.{{[0-9]+}}:
// CHECK:       %[[TURN:.+]] = phi i64 [ 0,
// CHECK-NEXT:  sub {{.*}}, %[[TURN]]
// CHECK-LABEL: IR after lower
// CHECK:       {{^}}reverse.{{[0-9]+}}:
// CHECK:       %[[TURN:.+]] = phi i64 [ 0,
// CHECK-NEXT:  add {{.*}} %[[TURN]], 0
// VECTOR:      store <2 x double> zeroinitializer
static void f(double *restrict y, const double *restrict x, long n) {
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
