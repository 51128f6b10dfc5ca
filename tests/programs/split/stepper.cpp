// A split-mode time loop on vectors that prints its progress, ends by a test of floats, and may throw.
#include <iostream>
#include <sstream>
#include <vector>

#include "check.h"

struct Half {
  void *tape;
  double value;
};
extern int enzyme_memory_budget, enzyme_out;
Half __enzyme_augmentfwd(void *, ...);
double __enzyme_reverse(void *, ...);
extern "C" void enzyme_py_limit_tapes(size_t bytes);

enum { N = 32, STEPS = 2000, BUDGET = 16 << 10, LIMIT = 192 << 10 };
using Vector = std::vector<double>;

static double decay(const Vector &start, double rate) {
  Vector u = start;
  int step = 0;
  for (double time = 0.5; time < STEPS; time += 1) {
    for (size_t i = 0; i < u.size(); i++) u[i] *= 1 - rate * start[i];
    if (u[0] < 0) throw step;
    if (++step % 1000 == 0) std::cout << step << std::endl;
  }
  return u[N - 1];
}

#define ARGUMENTS(rate) (void *)decay, enzyme_memory_budget, BUDGET, start, &gradient, enzyme_out, rate

int main() {
  std::ostringstream text;
  std::streambuf *terminal = std::cout.rdbuf(text.rdbuf());
  enzyme_py_limit_tapes(LIMIT);
  const double x = 2, rate = 1e-4, kept = 1 - rate * x;
  Vector *start = new Vector(N, x), gradient(N);
  int thrown = -1;
  try {
    __enzyme_augmentfwd(ARGUMENTS(1.0));
  } catch (int step) {
    thrown = step;
  }
  CHECK(thrown, 0);
  Half half = __enzyme_augmentfwd(ARGUMENTS(rate));
  start->assign(N, -1), delete start, start = nullptr;
  CHECK(half.value, x * pow(kept, STEPS));
  CHECK(__enzyme_reverse(ARGUMENTS(rate), 1.0, half.tape), -STEPS * x * x * pow(kept, STEPS - 1));
  CHECK(gradient[N - 1], pow(kept, STEPS) - STEPS * rate * x * pow(kept, STEPS - 1));
  CHECK(gradient[0], 0);
  std::cout.rdbuf(terminal);
  CHECK(text.str() == "1000\n2000\n", 1);
  return check_done();
}
