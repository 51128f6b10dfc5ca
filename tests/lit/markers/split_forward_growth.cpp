// A vector's shadow is given its primal's capacity, which the second half of a split derivative cannot see.
// RUN: not enzyme-c++ -c %s -o %t.o 2>&1 | FileCheck %s
#include <enzyme/enzyme.h>

#include <vector>

// CHECK: :[[#@LINE+1]]:{{.*}} error: `__enzyme_fwdsplit` cannot follow an argument's container that may grow
void append(std::vector<double> &v, double x) { v.push_back(x * x); }
void push(std::vector<double> &v, std::vector<double> &dv) {
  __enzyme_fwdsplit((void *)append, &v, &dv, 1.0, 1.0, __enzyme_augmentfwd((void *)append, &v, &dv, 1.0).tape);
}
