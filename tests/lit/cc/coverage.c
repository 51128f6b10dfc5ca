// Coverage notes and counts land beside the output, where clang puts them.
// RUN: rm -rf %t && mkdir -p %t/out && cd %t
// RUN: enzyme-cc --coverage -c %s -o out/unit.o && enzyme-cc --coverage out/unit.o -o apart && ./apart
// RUN: enzyme-cc --coverage %s -o out/whole && %t/out/whole
// RUN: ls out | FileCheck %s --match-full-lines --implicit-check-not=enzyme
// CHECK-DAG: unit.gcda
// CHECK-DAG: unit.gcno
// CHECK-DAG: whole-coverage.gcda
// CHECK-DAG: whole-coverage.gcno
double __enzyme_autodiff(void *, ...);
static double square(double x) { return x * x; }
int main(void) { return __enzyme_autodiff((void *)square, 3.0) != 6; }
