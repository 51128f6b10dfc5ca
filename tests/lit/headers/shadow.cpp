// A shadow has its primal's shape, integers and spare capacity, and zero for every float.
// RUN: enzyme-c++ -std=c++17 -Wall -Wextra -Werror -isystem /usr/include/eigen3 %s -o %t && %t
#include <Eigen/Core>
#include <array>
#include <cassert>
#include <complex>
#include <enzyme/enzyme>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <variant>
#include <vector>

struct Layer {
  int size;
  double bias[2];
  std::vector<float> weights;
};
template <> struct enzyme::members<Layer> : enzyme::member_list<&Layer::bias, &Layer::weights> {};

template <class T> static void expect(const T &primal, const T &zeroed) {
  assert(primal != zeroed && enzyme::shadow_of(primal) == zeroed);
  T used = primal;
  enzyme::zero(used);
  assert(used == zeroed);
}

int main() {
  using std::vector;
  expect<vector<vector<double>>>({{1, 2}, {3}}, {{0, 0}, {0}});
  expect<std::array<std::complex<float>, 1>>({{{1, 2}}}, {{{0, 0}}});
  expect<std::list<std::pair<int, double>>>({{7, 1}}, {{7, 0}});
  expect<std::map<std::string, double>>({{"a", 1}, {"b", 2}}, {{"a", 0}, {"b", 0}});
  expect<std::unordered_map<int, std::optional<double>>>({{1, 2}, {3, {}}}, {{1, 0}, {3, {}}});
  expect<vector<std::variant<int, double>>>({1, 2.0}, {1, 0.0});
  expect<std::tuple<std::string, std::set<int>, vector<bool>, float>>({"s", {1}, {true}, 1}, {"s", {1}, {true}, 0});
  expect<Eigen::MatrixXd>(Eigen::MatrixXd::Ones(2, 3), Eigen::MatrixXd::Zero(2, 3));

  vector<Layer> layers{{3, {1, 2}, {4}}};
  layers.reserve(10);
  layers[0].weights.reserve(20);
  auto shadow = enzyme::shadow_of(layers);
  assert(shadow.capacity() == layers.capacity() && shadow[0].weights.capacity() == layers[0].weights.capacity());
  assert(shadow[0].size == 3 && shadow[0].bias[1] == 0 && shadow[0].weights == vector<float>{0});
}
