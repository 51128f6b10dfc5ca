// A loop that only sums runs without a tape, and again with one, a segment at a time. There is no state to copy.
// RUN: enzyme-cc -O1 -c %s -o %t.o --tape=checkpoint --print-after=plan,lower \
// RUN:   | FileCheck %s --implicit-check-not='{{@llvm.mem(cpy|move)}}'

// CHECK-LABEL: define {{.*}}.checkpointed(
// CHECK-NOT:   {{store at depth [23]}}
// CHECK-LABEL: define {{.*}}.segment.{{.*}}.taped(
// CHECK:       store at depth 2: {{.*}} double
double f(const double *x, long n) {
  double sum = 0;
  for (long i = 0; i < n; i++) {
    double product = 1;
    for (long j = 0; j < n; j++) product *= x[j] + i;
    sum += product;
  }
  return sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(double *x, double *dx, long n) { __enzyme_autodiff(f, x, dx, n); }
