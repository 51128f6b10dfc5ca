// A copy of the recurrence carries slopes along its two inputs. The loop stays, for slopes that are not finite.
// RUN: enzyme-cc -O1 -c %s -o %t.o --print-after=lanes > %t.ll
// RUN: enzyme-opt --verify --linear-passes=forwards %t.ll | FileCheck %s

// CHECK-DAG: phi <2 x double>
// CHECK-DAG: llvm.vector.reduce.and.v2i1
// CHECK-DAG: remainder=Remainder(most=None)
double f(double x, double rate, long n) {
  for (long i = 0; i < n; i++) x = rate * x * (1 - x);
  return x;
}

void __enzyme_autodiff(void *, ...);
void gradient(double x, double rate, long n) { __enzyme_autodiff(f, x, rate, n); }
