// A partial may come from the vector math library. A value that the user sees may not, as its rounding would change.
// RUN: enzyme-cc -O2 -S %s -o - | FileCheck %s --implicit-check-not=_ZGVbN2v_sin
#include <math.h>

// CHECK: call{{.*}} _ZGVbN2v_cos
static void f(double *restrict y, const double *restrict x, long n) {
  for (long i = 0; i < n; i++) y[i] = sin(x[i]);
}

void __enzyme_autodiff(void *, ...);
void gradient(double *y, double *dy, double *x, double *dx, long n) { __enzyme_autodiff(f, y, dy, x, dx, n); }
