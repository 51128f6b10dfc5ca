// The sum into `force[i]` stays in a slot of its own, and goes back to memory after the loop.
// RUN: enzyme-cc -O1 -c %s -o %t.o --disable=separate,checkpoint --print-after=strips > %t.ll
// RUN: enzyme-opt --verify --linear-passes=registers %t.ll | FileCheck %s

// CHECK: %[[CELL:cell.+]] = alloca double
// CHECK: %[[OLD:.+]] = load double, ptr %[[CELL]]
// CHECK: %[[NEW:.+]] = fadd double {{.*}}%[[OLD]]
// CHECK: store double %[[NEW]], ptr %[[CELL]]
// CHECK: %[[LAST:.+]] = load double, ptr %[[CELL]]
// CHECK-NEXT: store double %[[LAST]]
void f(long n, const double *restrict x, double *force) {
  for (long i = 0; i < n; i++)
    for (long j = i + 1; j < n; j++) {
      double pull = 1 / (x[j] - x[i]);
      force[i] += pull;
      force[j] -= pull;
    }
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *x, double *dx, double *force, double *d_force) {
  __enzyme_autodiff(f, n, x, dx, force, d_force);
}
