// A stencil's adjoint scatters to three places. It becomes a gather, whose iterations are independent.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=transpose,lower -DRESTRICT= | FileCheck %s
// With `restrict`, LLVM would like to carry a loaded value to the next iteration.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=transpose,lower -DRESTRICT=restrict | FileCheck %s

// CHECK-LABEL:   IR after transpose
// CHECK-COUNT-3: linear.accumulate
// CHECK-LABEL:   IR after lower
// CHECK:         store double zeroinitializer, ptr %v{{.*}} !llvm.access.group
// CHECK:         store double %{{[^,]+}}, ptr %v{{.*}} !llvm.access.group
// CHECK-NOT:     store double %{{[^,]+}}, ptr %v
// CHECK:         br i1 {{.*}} !llvm.loop
void f(double *RESTRICT y, const double *RESTRICT x, long n) {
  for (long i = 1; i < n; i++) y[i] = x[i - 1] + 3 * x[i] + 5 * x[i + 1];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
