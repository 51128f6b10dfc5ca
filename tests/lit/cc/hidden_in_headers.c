// Markers and declarations are found when the source file itself shows none.
// RUN: split-file %s %t && cd %t
// RUN: enzyme-cc -O2 -Wall -Werror -c frozen.c main.c && enzyme-cc frozen.o main.o -o main && ./main

//--- slope.h
double __enzyme_autodiff(void *, ...);
#define SLOPE(f, x) __enzyme_autodiff((void *)f, x)

//--- frozen.h
__attribute__((enzyme_inactive)) double frozen(double x);

//--- frozen.c
#include "frozen.h"
double frozen(double x) { return x * x; }

//--- main.c
#include "slope.h"
double frozen(double x);
static double f(double x) { return x * frozen(x); }
int main(void) { return SLOPE(f, 3.0) != 9; }
