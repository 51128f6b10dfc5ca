// A callee's product gets a version that reads copies, and tapes no load.
// RUN: enzyme-cc -O1 --disable=inline --disable=checkpoint -c %s -o %t.o --print-after=forwards > %t.ll
// RUN: enzyme-opt --verify --linear-passes=operands,plan %t.ll | FileCheck %s

// CHECK:         call ptr @enzyme.tape.copy(
// CHECK-COUNT-1: ; store at depth 2: {{.*}} = load double
// CHECK-NOT:     ; store at depth 2
// CHECK:         ; recompute at depth 2: {{.*}} = load double
static void spread(long n, const double *x, double *y) {
  for (long i = 0; i < n; i++) {
    double sum = 0;
    for (long j = 0; j < n; j++) sum += x[j] * x[j] * (i + j);
    y[i] = sum;
  }
}

void f(long n, double *x, double *y) { spread(n, x, y), spread(n, y, x); }

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *x, double *dx, double *y, double *dy) { __enzyme_autodiff(f, n, x, dx, y, dy); }
