// What needs Enzyme's Clang plugin works with a stock clang, and warnings about the user's code come once.
// RUN: enzyme-c++ -O2 -Wall %s -o %t 2>&1 | FileCheck %s --check-prefix=WARNINGS --implicit-check-not='[-W'
// RUN: %t | FileCheck %s
// RUN: env ENZYME_CLANG=clang-14 enzyme-c++ -w %s -o %t && %t | FileCheck %s
#include <cmath>
#include <cstdio>

double __enzyme_autodiff(void *, ...);

__attribute__((noinline, enzyme_inactive)) static double gnu(double x) { return x * x; }
[[enzyme::inactive]] static double scoped(double x) { return x * x; }
__attribute__((enzyme_function_like("log1p"))) static double like(double x) { return x * x; }
static double in_static(double x) { return x * x; }
static void *__enzyme_inactivefn_in_static = (void *)in_static;
namespace {
double in_constant(double x) { return x * x; }
void *const __enzyme_inactivefn_in_constant{(void *)in_constant};
} // namespace

template <double (*G)(double)> static double times(double x) { return x * G(x); }
static double through_like(double x) { return like(x); }

int main() {
  // CHECK: 9 9 9 9 0.25
  std::printf("%g %g %g %g %g\n", __enzyme_autodiff((void *)times<gnu>, 3.0),
              __enzyme_autodiff((void *)times<scoped>, 3.0), __enzyme_autodiff((void *)times<in_static>, 3.0),
              __enzyme_autodiff((void *)times<in_constant>, 3.0), __enzyme_autodiff((void *)through_like, 3.0));
  // CHECK: {{^}}__attribute__((enzyme_inactive)) __enzyme_inactivefn_x = 1{{$}}
  std::puts("__attribute__((enzyme_inactive)) __enzyme_inactivefn_x = 1");
  // WARNINGS: attributes.cpp:[[@LINE+1]]:1: warning: unused label 'forgotten' [-Wunused-label]
forgotten:
  return 0;
}
