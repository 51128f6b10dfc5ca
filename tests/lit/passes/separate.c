// One version assumes that the arrays lie apart, and the function that is called tests it.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=copy-loops > %t.ll
// RUN: enzyme-opt --verify --linear-passes=separate %t.ll | FileCheck %s

// CHECK:      icmp sle
// CHECK:      Routine({{.*}} apart=frozenset([frozenset([m{{[0-9]+}}, m{{[0-9]+}}])]))
// CHECK-NEXT: define {{.*}}.apart(
// CHECK:      Routine({{.*}} is_rare=True)
// CHECK-NEXT: define {{.*}}.general(
void f(double *y, const double *x, long n) {
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
