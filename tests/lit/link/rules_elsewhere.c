// A declaration in one file applies to markers in another, even to those that could be finished without it.
// RUN: split-file %s %t && cd %t
// RUN: enzyme-cc -O2 -c main.c rules.c
// RUN: enzyme-cc main.o -o alone && ./alone | FileCheck %s --check-prefix=ALONE
// RUN: enzyme-cc main.o rules.o -o declared && ./declared | FileCheck %s --check-prefix=DECLARED
// ALONE:    27
// DECLARED: 9

//--- main.c
#include <stdio.h>
double __enzyme_autodiff(void *, ...);
double square(double x) { return x * x; }
static double f(double x) { return x * square(x); }
int main(void) { printf("%g\n", __enzyme_autodiff((void *)f, 3.0)); }

//--- rules.c
double square(double x);
static void *__enzyme_inactivefn_square = (void *)square;
