// Arrays inside a class seem to run over its pointers and its name.
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

struct Split {
  double at, sum = 0;
  std::unique_ptr<Split> sides[2];
  void add(double x, int depth) {
    sum += x;
    auto &side = sides[x > at];
    if (depth && !side) side.reset(new Split{x > at ? at + 0.3 : at - 0.3});
    if (depth) side->add(x, depth - 1);
  }
  double squares() const {
    double total = sum * sum;
    for (auto &side : sides) total += side ? side->squares() : 0;
    return total;
  }
};

struct Rod {
  std::vector<double> u, next;
  double conductivity[4];
  std::string name = "a rod with a name that needs the heap";
  std::array<double, 3> probes{};

  Rod(int n, double k) : u(n), next(n) {
    for (int i = 0; i < n; i++) u[i] = std::sin(i), conductivity[i % 4] = k * (1 + 0.1 * i);
  }
  void step(int t) {
    for (size_t i = 1; i + 1 < u.size(); i++) next[i] = u[i] + conductivity[i % 4] * std::sin(u[i - 1] - u[i]);
    Split tree{0.01};
    tree.add(u[2], 2), tree.add(u[3], 2);
    u.swap(next), probes[t % 3] += tree.squares();
  }
};

static double simulate(double k, int n, int steps) {
  auto rod = std::make_unique<Rod>(n, k);
  for (int t = 0; t < steps; t++) rod->step(t);
  rod->name += '.';
  return rod->probes[steps % 3] * rod->name.size();
}

int main() {
  volatile int n = 8, steps = 100;
  double k = 0.02, want;
  CENTRAL_DIFFERENCE(want, simulate(k, n, steps), k);
  CHECK_NEAR(__enzyme_autodiff((void *)simulate, k, n, steps), want);
  CHECK_NEAR(__enzyme_fwddiff((void *)simulate, k, 1.0, n, steps), want);
  return check_done();
}
