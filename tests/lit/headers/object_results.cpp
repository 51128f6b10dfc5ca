// In forward mode a function may return any object, and its tangent owns memory of its own.
// RUN: enzyme-c++ -std=c++17 -O1 -I%S/../../programs %s -o %t
// RUN: valgrind --quiet --error-exitcode=1 --leak-check=full --undef-value-errors=no %t | FileCheck %s
// CHECK: ok
#include "check.h"
#include <enzyme/enzyme>
#include <string>
#include <vector>
using namespace enzyme;

struct Report {
  std::vector<double> values, constants;
  std::vector<int> counts;
  std::string name;
};

namespace model {
extern "C" [[enzyme::inactive]] int opterr;
struct Parameters {
  static double d_offset;
  [[enzyme::shadow(d_offset)]] static double offset;
};
double Parameters::d_offset = 5, Parameters::offset = 1;
} // namespace model

int main() {
  auto report = [](double x, int n) {
    return Report{{x * x, model::Parameters::offset}, {1, 2}, {n, model::opterr}, std::string(40, 'a')};
  };
  auto [value, tangent] = autodiff<Forward, Duplicated<Report>>(report, Duplicated<double>(3, 1), Const<int>(2L));
  CHECK(value.values[0], 9);
  CHECK(tangent.values[0], 6);
  CHECK(tangent.values[1], 5);
  CHECK(tangent.constants[1], 0);
  CHECK(tangent.counts.size() + tangent.name.size(), 42);
  CHECK(get<0>(autodiff<Forward>(report, Duplicated(3.0, 1.0), Const(2))).values[0], 9);
  return check_done();
}
