// The search keeps the address of the winner's shadow, and loads one tangent after the loop.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lanes > %t.ll
// RUN: enzyme-opt --verify --linear-passes=extrema %t.ll | FileCheck %s

// CHECK-NOT: linear.
// CHECK:     %[[LATEST:.+]] = select i1 %{{.+}}, ptr
// CHECK-NOT: linear.
// CHECK:     %[[WINNER:.+]] = phi ptr [ %[[LATEST]],
// CHECK:     linear.load double, i1 %{{.+}}, ptr %[[WINNER]]
double f(long n, const double *x) {
  double largest = 0;
  for (long i = 0; i < n; i++)
    if (x[i] > largest) largest = x[i];
  return largest;
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *x, double *dx) { __enzyme_autodiff(f, n, x, dx); }
