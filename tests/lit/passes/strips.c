// The factors are computed on vectors and tested, the recurrence runs lane by lane, and the loop keeps what is left.
// RUN: enzyme-cc -O1 -mavx2 --disable=checkpoint -c %s -o %t.o --print-after=transpose > %t.ll
// RUN: enzyme-opt --verify --linear-passes=strips %t.ll | FileCheck %s

// CHECK-DAG: remainder=Remainder(most=None)
// CHECK-DAG: fdiv <4 x double>
// CHECK-DAG: fcmp uno <4 x double>
// CHECK-DAG: {{^}}recurrence
// CHECK-DAG: linear.accumulate <4 x double>
double f(long n, const double *force) {
  double x = 0, v = 0, sum = 0;
  for (long i = 0; i < n; i++) {
    sum += x * v;
    double pull = force[i] / (1 + x * x), drag = v * v / (1 + pull * pull);
    v += 0.1 * (pull - drag * x);
    x += 0.1 * v / (1 + drag);
  }
  return sum;
}

void __enzyme_autodiff(void *, ...);
void gradient(long n, double *force, double *slopes) { __enzyme_autodiff(f, n, force, slopes); }
