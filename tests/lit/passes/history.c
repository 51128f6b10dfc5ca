// A loop with an indexed store and a call of `rand` becomes a function of its own, whose writes are noted.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lanes > %t.ll
// RUN: enzyme-opt --verify --linear-passes=history %t.ll | FileCheck %s

// CHECK:       call void @enzyme.tape.history.open_history
// CHECK:       call ptr @enzyme.tape.history.run_loop
// CHECK:       Routine(form=Form.STRETCH
// CHECK-NOT:   @rand
// CHECK:       call void @enzyme.tape.history.touch(
// CHECK-NEXT:  store double
// CHECK-LABEL: define {{.*}}.untaped(
// CHECK-NOT:   linear.
// CHECK:       call i32 @rand()
// CHECK:       call void @enzyme.tape.history.remember
int rand(void);

void f(double *u, const int *cell, int n, int steps) {
  for (int t = 0; t < steps; t++) {
    double noise = rand();
    for (int i = 0; i < n; i++) u[cell[i]] *= u[i] + noise;
  }
}

void __enzyme_autodiff(void *, ...);
extern int enzyme_const;
void gradient(double *u, double *du, int *cell, int n, int steps) {
  __enzyme_autodiff(f, u, du, enzyme_const, cell, n, steps);
}
