// Without -g, an error still shows the user's line, with a caret and a demangled name, and keeps the earlier output.
// RUN: echo earlier > %t && not enzyme-c++ -O2 %s -o %t 2>&1 | FileCheck %s
// RUN: grep -x earlier %t
#include <algorithm>

double __enzyme_autodiff(void *, ...);
namespace vendor {
double drag(double);
double lift(double);
} // namespace vendor

static double force(double x) {
  // CHECK-DAG: diagnostics.cpp:[[@LINE+2]]:14: error: {{.*}}`vendor::drag`
  // CHECK-DAG: {{^ *}}[[@LINE+1]] |   double y = vendor::drag(x);
  double y = vendor::drag(x);
  // The call is in a system header.
  // CHECK-DAG: diagnostics.cpp:[[@LINE+1]]:3: error: {{.*}}`vendor::lift`
  std::transform(&x, &x + 1, &x, vendor::lift);
  return x + y;
}

int main() { return __enzyme_autodiff((void *)force, 1.0) > 0; }
