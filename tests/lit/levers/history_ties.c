// The run without a tape does not try a tie whose arms only compute.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=history | FileCheck %s

// CHECK:       Routine(form=Form.STRETCH
// CHECK:       call i1 @enzyme.trial.
// CHECK-LABEL: define {{.*}}.untaped(
// CHECK-NOT:   @enzyme.trial.
// CHECK:       ret void
void f(double *u, const int *cell, int n, int steps) {
  for (int t = 0; t < steps; t++)
    for (int i = 0; i < n; i++)
      if (u[i] != 0) u[cell[i]] += u[i] * u[0];
}

void __enzyme_autodiff(void *, ...);
extern int enzyme_const;
void gradient(double *u, double *du, int *cell, int n, int steps) {
  __enzyme_autodiff(f, u, du, enzyme_const, cell, n, steps);
}
