// In forward mode, a copy of shadows calls a function that copies tangents.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=linearize > %t.ll
// RUN: enzyme-opt --verify --linear-passes=tangents %t.ll | FileCheck %s

// CHECK: Routine(form=Form.FINISHED
// CHECK: linear.copy {{.*}} applied='[[COPY:[^']+]]'
// CHECK: define {{.*}} @[[COPY]](
void f(double *y, const double *x, long n) {
  __builtin_memcpy(y, x, n * sizeof *x);
  y[n] = y[n / 2] * x[n / 3];
}

void __enzyme_fwddiff(void *, ...);
void tangent(double *y, double *dy, double *x, double *dx, long n) { __enzyme_fwddiff(f, y, dy, x, dx, n); }
