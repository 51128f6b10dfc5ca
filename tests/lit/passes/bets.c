// The last step may go unused, so its products have guards. They move to a block that runs only after a NaN.
// RUN: enzyme-cc -O1 --disable=checkpoint,strips -c %s -o %t.o --print-after=vector-math > %t.ll
// RUN: enzyme-opt --verify --linear-passes=bets %t.ll | FileCheck %s

// CHECK-NOT:  guard=
// CHECK:      fcmp uno
// CHECK-NEXT: br i1 {{.*}}, label %guarded
// CHECK-NOT:  guard=
// CHECK:      {{^}}guarded
// CHECK:      guard=
double f(long n, const double *force) {
  double x = 0, v = 0, sum = 0;
  for (long i = 0; i < n; i++) {
    sum += x * v;
    v += force[i] * x * x;
    x += v * v;
  }
  return sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *force, double *slopes) { __enzyme_autodiff(f, n, force, slopes); }
