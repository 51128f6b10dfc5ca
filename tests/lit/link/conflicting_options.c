// Objects that are differentiated together must agree on the options that change results.
// RUN: split-file %s %t && cd %t
// RUN: enzyme-cc -c outer.c && enzyme-cc -c inner.c -mllvm -enzyme-strong-zero
// RUN: not enzyme-cc outer.o inner.o 2>&1 | FileCheck %s
// RUN: enzyme-cc outer.o inner.o -enzyme-strong-zero && ./a.out
// CHECK: error: `outer.o` is differentiated together with files that have other `-enzyme-` options

//--- outer.c
double __enzyme_fwddiff(void *, ...);
double cube(double x), slope(double x);
int main(void) { return __enzyme_fwddiff((void *)cube, 2.0, 1.0) != slope(2); }

//--- inner.c
double __enzyme_autodiff(void *, ...);
double cube(double x) { return x * x * x; }
double slope(double x) { return __enzyme_autodiff((void *)cube, x); }
