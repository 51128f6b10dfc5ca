// Structs need no list of members, and smart pointers and deques get shadows with their primals' shapes.
// RUN: enzyme-c++ -std=c++17 -O1 -Wall -Wextra -Werror -I%S/../../programs %s -o %t && %t | FileCheck %s
// The members are counted another way where the compiler cannot.
// RUN: g++ -std=c++17 -fsyntax-only -I%S/../../../tools/include -I%S/../../programs %s
// CHECK: ok
#include <array>
#include <deque>
#include <enzyme/enzyme>
#include <optional>
#include <string>
#include <variant>

#include "check.h"

struct Tree {
  double weight;
  std::vector<std::unique_ptr<Tree>> children;
};

struct Wide {
  double a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad, ae, af, ag, ah;
  const float last;
  unsigned flags : 3;
};

struct Model {
  const char *label;
  std::string name;
  double grid[2][2];
  Tree tree;
  std::shared_ptr<std::vector<double>> tied[2];
  std::deque<double> queue;
  std::optional<std::pair<int, std::unique_ptr<double>>> maybe;
  std::array<std::variant<int, std::unique_ptr<double>>, 1> either;
  std::shared_ptr<const Wide> wide;
};

double loss(Model &m) {
  m.queue.push_front(m.grid[1][0] * m.tree.children[0]->weight);
  double front = m.queue.front();
  m.queue.pop_front();
  return front + (*m.tied[0])[0] * (*m.tied[1])[0] + m.queue[3] * m.queue[90] + *m.maybe->second * m.wide->last +
         *std::get<1>(m.either[0]) * m.wide->ah;
}

int main() {
  Wide wide{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4, 8, 5};
  auto tied = std::make_shared<std::vector<double>>(1, 7.0);
  Model m{"label", "name", {{1, 2}, {3, 4}}, {9, {}}, {tied, tied}, {}, {}, {}, std::make_shared<Wide>(wide)};
  m.tree.children.emplace_back(new Tree{5, {}});
  m.tree.children.emplace_back();
  m.maybe.emplace(1, new double(6));
  m.either[0] = std::make_unique<double>(2);
  for (int i = 0; i < 300; i++) m.queue.push_back(i);
  for (int i = 0; i < 190; i++) m.queue.pop_front();

  Model dm = enzyme::shadow_of(m);
  for (int round = 0; round < 2; round++) {
    enzyme::autodiff<enzyme::Reverse>(loss, enzyme::Duplicated<Model &>{m, dm});
    CHECK(dm.grid[1][0], 5), CHECK(dm.grid[1][1], 0), CHECK(dm.tree.children[0]->weight, 3), CHECK(dm.tree.weight, 0);
    CHECK((*dm.tied[0])[0], 14), CHECK((*dm.tied[1])[0], 14), CHECK((*tied)[0], 7);
    for (int i = 0; i < 110; i++) CHECK(dm.queue[i], i == 3 ? 280 : i == 90 ? 193 : 0);
    CHECK(*dm.maybe->second, 8), CHECK(*std::get<1>(dm.either[0]), 4);
    CHECK(dm.wide->last, 6), CHECK(dm.wide->ah, 2), CHECK(dm.wide->a, 0), CHECK(dm.wide->flags, 5);
    CHECK(dm.name == "name" && !dm.tree.children[1], 1);
    enzyme::zero(dm);
  }
  return check_done();
}
