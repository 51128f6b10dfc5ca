// An entry of `--rules` wins over a body, also where C++ mangles the function's name.
// RUN: split-file %s %t
// RUN: enzyme-c++ -O2 -I %S/../../programs --rules %t/rules.toml %t/main.cpp -o %t/main && %t/main

//--- main.cpp
#include "check.h"
double __enzyme_autodiff(void *, ...);

extern "C" double plain(double x) { return x * x; }
static double drag(double x) { return x * x; }
double drag(double x, double y) { return x * y; }
double noise(double x) { return x * x; }
namespace physics {
namespace {
template <class T> T lift(T x) { return x * x; }
}
double drag(double x) { return x * x; }
}

double in_c(double x) { return plain(x); }
double overloaded(double x) { return drag(x); }
double qualified(double x) { return physics::lift(x) + physics::lift(float(x)); }
double inert(double x) { return noise(x) + x; }
double others(double x) { return drag(x, x) + physics::drag(x); }
#define SLOPE(f) __enzyme_autodiff((void *)f, 3.0)

int main() {
  CHECK(SLOPE(in_c), 100);
  CHECK(SLOPE(overloaded), 200);
  CHECK(SLOPE(qualified), 600);
  CHECK(SLOPE(inert), 1);
  // Neither other parameters nor another namespace are meant.
  CHECK(SLOPE(others), 12);
  return check_done();
}

//--- rules.toml
[plain]
args = ["x"]
partials = { x = "100" }
libm = false

[drag]
args = ["x"]
partials = { x = "200" }

["physics::lift"]
args = ["x"]
partials = { x = "300" }

[[effect]]
kind = "inert"
names = ["noise"]
