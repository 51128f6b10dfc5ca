// What each iteration adds to one place is summed in a register, and added to the shadow after the loop.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lower | FileCheck %s

// CHECK:      store double %{{.+}}, ptr %[[SUM:sum\.[0-9]+]]
// CHECK:      br i1
// CHECK:      %[[TOTAL:.+]] = load double, ptr %[[SUM]]
// CHECK-NEXT: %[[OLD:.+]] = load double, ptr %shadow
// CHECK-NEXT: fadd {{.*}} %[[OLD]], %[[TOTAL]]
void f(double *y, const double *x, long n) {
  for (long i = 0; i < n; i++) y[i] = 3 * *x;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
