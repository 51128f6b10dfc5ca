// enzyme::autodiff takes what a raw marker cannot: structs by value, converted arguments and local types.
// RUN: enzyme-c++ -std=c++17 -Wall -Wextra -Werror %s -o %t && %t
// RUN: env ENZYME_CLANG=clang-14 enzyme-c++ -std=c++20 -O2 %s -o %t && %t
#include <cassert>
#include <enzyme/enzyme>

using namespace enzyme;

struct Point {
  double x, y;
};
static double area(Point p, long copies, float scale) { return p.x * p.y * copies * scale; }
static void square_into(const double &x, double &y) { y = x * x; }
static int sign(double x, double *y) { return *y = 2 * x, x > 0; }

int main() {
  auto [gradients, value] = autodiff<ReverseWithPrimal>(area, Active{Point{2, 3}}, Const{2}, Active{0.5f});
  auto [dp, none, dscale] = gradients;
  static_assert(std::is_same_v<decltype(none), nodiff> && std::is_same_v<decltype(dscale), float>);
  assert(value == 6 && dp.x == 3 && dp.y == 2 && dscale == 12);

  assert(get<0>(autodiff<Forward>(area, Duplicated{Point{2, 3}, Point{1, 0}}, Const{2}, Const{0.5f})) == 3);
  assert(get<0>(autodiff<Forward, Const<double>>(area, Duplicated{Point{2, 3}, Point{1, 0}}, Const{2}, Const{1.f})) == 12);

  double x = 3, dx = 0, y = 0, dy = 1;
  autodiff<Reverse>(square_into, Duplicated<const double &>{x, dx}, Duplicated<double &>{y, dy});
  assert(y == 9 && dx == 6 && dy == 0);

  dy = 1;
  auto signed_result = autodiff<ReverseWithPrimal>(sign, Active{3.0}, Duplicated{&y, &dy});
  assert(get<0>(get<0>(signed_result)) == 2 && get<1>(signed_result) == 1);

  struct Local {
    double k;
  };
  auto scaled = [x](auto t, Local local) { return x * local.k * t * t; };
  assert(get<0>(get<0>(autodiff<Reverse>(scaled, Active{1.0}, Const{Local{5}}))) == 30);
  assert(get<0>(get<0>(autodiff<Reverse, Const<double>>(scaled, Active{1.0}, Const{Local{5}}))) == 0);

  constexpr auto joined = tuple_cat(tuple<int>{{{1}}}, tuple<>{}, tuple<double, char>{{{2.5}, {'c'}}});
  static_assert(tuple_size_v<decltype(joined)> == 3 && get<1>(joined) == 2.5 && get<2>(joined) == 'c');
}
