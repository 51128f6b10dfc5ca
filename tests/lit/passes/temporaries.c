// A block that a replay takes from the tape comes from there in the first run too.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lanes > %t.ll
// RUN: enzyme-opt --verify --linear-passes=history,plan,temporaries %t.ll | FileCheck %s

// CHECK-LABEL: define {{.*}}.untaped(
// CHECK-NOT:   @malloc
// CHECK:       call {{.*}} @enzyme.tape.allocate
// CHECK-NOT:   @{{malloc|free}}
// CHECK:       {{^[}]}}
#include <stdlib.h>

void f(double *u, const int *cell, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    double *flux = malloc(n * sizeof *flux);
    for (int i = 0; i < n; i++) flux[i] = u[i] * u[cell[i]];
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) u[cell[i]] += flux[i] * flux[j];
    free(flux);
  }
}

void __enzyme_autodiff(void *, ...);
extern int enzyme_const;
void gradient(double *u, double *du, int *cell, int n, int steps) {
  __enzyme_autodiff(f, u, du, enzyme_const, cell, n, steps);
}
