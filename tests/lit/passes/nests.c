// The second nest adds to the array that the first reads, three loops deep. It gets a snapshot, and no load is taped.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=checkpoint > %t.ll
// RUN: enzyme-opt --verify --linear-passes=nests %t.ll | FileCheck %s
// RUN: enzyme-opt --verify --linear-passes=nests,plan %t.ll | FileCheck %s --check-prefix=PLAN
// RUN: enzyme-opt --verify --linear-passes=plan %t.ll | FileCheck %s --check-prefix=WITHOUT

// CHECK-DAG: call ptr @enzyme.tape.nest.open_nest()
// CHECK-DAG: call void @enzyme.tape.nest.touch_each(
// CHECK-DAG: call void @enzyme.tape.nest.close_nest(
// PLAN-NOT:  ; {{store|undo}} at depth 3
// WITHOUT:   ; store at depth 3: {{.*}} = load double
double f(double *x, int n) {
  double total = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) total += x[i * n + k] * x[k * n + j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) x[i * n + k] += total;
  return total;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *x, double *dx, int n) { __enzyme_autodiff(f, x, dx, n); }
