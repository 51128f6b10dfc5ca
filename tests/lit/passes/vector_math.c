// A factor of a tangent may come from the vector library. What feeds a difference may not.
// RUN: enzyme-cc -O1 -fno-math-errno -c %s -o %t.o --print-after=vector-math | FileCheck %s
#include <math.h>

// CHECK-DAG: call {{.*}}.exp.f64({{.*}} variants=
// CHECK-DAG: call {{.*}}.sin.f64({{.*}} role=Role.ARITHMETIC{{$}}
void f(double *restrict y, const double *restrict w, const double *restrict data, long n) {
  for (long i = 0; i < n; i++) y[i] = w[i] * exp(data[i]) * (1 - sin(data[i]));
}

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *w, double *dw, double *data, long n) {
  __enzyme_autodiff(f, y, dy, w, dw, enzyme_const, data, n);
}
