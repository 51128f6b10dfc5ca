// A gradient, a Jacobian and a Hessian-vector product are one call each.
// RUN: enzyme-c++ -std=c++17 -O2 -Wall -Wextra -Werror %s -o %t && %t
#include <array>
#include <cassert>
#include <enzyme/enzyme>

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

static double cubic(const Vector &x) { return x[0] * x[0] * x[1]; }

int main() {
  const Vector x{2, 3};
  assert(enzyme::gradient(cubic, x) == Vector({12, 4}));
  assert(enzyme::hessian_vector_product(cubic, x, Vector{1, -1}) == Vector({2, 4}));

  double scale = 10;
  auto tall = [scale](const Vector &at) { return Vector{at[0] * at[1], scale * at[0], at[1] * at[1]}; };
  assert(enzyme::jacobian(tall, x) == Matrix({{3, 2}, {10, 0}, {0, 6}}));
  auto wide = [](const std::array<double, 3> &at) { return std::array<double, 2>{at[0] * at[1] * at[2], at[2]}; };
  assert(enzyme::jacobian(wide, std::array<double, 3>{2, 3, 4}) == Matrix({{12, 8, 6}, {0, 0, 1}}));
}
