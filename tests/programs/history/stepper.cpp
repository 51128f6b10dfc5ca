// A class that steps in time with containers, a log and an exception, replayed in place.
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_memory_budget;
void __enzyme_autodiff(void *, ...);

struct Rod {
  std::vector<double> u, probe;

  void step() {
    std::vector<double> next(u.size());
    for (size_t i = 0; i < u.size(); i++) next[i] = 0.8 * u[i] + 0.25 * sin(u[(i + 1) % u.size()]);
    u = std::move(next);
  }
};

static double simulate(Rod &rod, int steps, int failing) {
  for (int t = 0; t < steps; t++) {
    rod.step();
    if (t % 7 == 0) rod.probe.push_back(rod.u[2]);
    if (t % 40 == 0) std::clog << "step " << t << std::endl;
    if (t == failing) throw std::runtime_error("diverged");
  }
  double total = 0;
  for (double value : rod.probe) total += value * value;
  return total;
}

static Rod rod(double change) { return {{0.3, -0.2, 0.5 + change, 0.1, 0.9}, {}}; }

static void gradient(Rod &primal, Rod &shadow, int steps, int failing) {
  __enzyme_autodiff((void *)simulate, enzyme_memory_budget, 2000, enzyme_dup, &primal, &shadow, enzyme_const, steps,
                    enzyme_const, failing);
}

int main() {
  std::ostringstream log;
  auto *terminal = std::clog.rdbuf(log.rdbuf());
  volatile int steps = 100;
  bool has_thrown = false;
  try {
    Rod primal = rod(0), shadow{std::vector<double>(5), {}};
    gradient(primal, shadow, steps, 30);
  } catch (const std::runtime_error &) {
    has_thrown = true;
  }
  CHECK(has_thrown, 1);

  Rod primal = rod(0), shadow{std::vector<double>(5), {}}, plain = rod(0), above = rod(1e-6), below = rod(-1e-6);
  log.str("");
  gradient(primal, shadow, steps, -1);
  CHECK(log.str() == "step 0\nstep 40\nstep 80\n", 1);
  simulate(plain, steps, -1);
  CHECK(primal.u == plain.u && primal.probe == plain.probe, 1);
  CHECK_NEAR(shadow.u[2], (simulate(above, steps, -1) - simulate(below, steps, -1)) / 2e-6);
  std::clog.rdbuf(terminal);
  return check_done();
}
