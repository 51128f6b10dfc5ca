// Debug info names a template's function and variable. The derivative's copies do not need either.
// RUN: enzyme-c++ -O0 -g %s -o %t && %t | FileCheck %s
// RUN: enzyme-c++ -O2 -g %s -o %t && %t | FileCheck %s
#include <cstdio>

double __enzyme_autodiff(void *, ...);

static double square(double x) { return x * x; }
double unused;

template <double f(double), double *variable> double twice(double x) { return f(x) * f(x); }

// CHECK: slope 32
int main() { printf("slope %g\n", __enzyme_autodiff((void *)twice<square, &unused>, 2.0)); }
