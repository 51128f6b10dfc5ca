// The shadow of a temporary moves to the tape, and is not freed.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=linearize > %t.ll
// RUN: FileCheck %s --check-prefix=BEFORE < %t.ll
// RUN: enzyme-opt --verify --linear-passes=sweeps %t.ll | FileCheck %s --implicit-check-not=SHADOW_FREE
#include <stdlib.h>

// BEFORE: @malloc({{.*}} role=Role.FRESH_SHADOW
// BEFORE: @free({{.*}} role=Role.SHADOW_FREE
// CHECK:  @enzyme.tape.allocate({{.*}} role=Role.FRESH_SHADOW
double f(double x, long n) {
  double *powers = malloc(n * sizeof *powers);
  for (long i = 0; i < n; i++) powers[i] = x * i;
  double y = powers[n / 2];
  free(powers);
  return y;
}

double __enzyme_autodiff(void *, ...);
double slope(double x, long n) { return __enzyme_autodiff(f, x, n); }
