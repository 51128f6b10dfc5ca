// A time loop that changes the `std::string`s of an active struct, and is steered by them, under two names.
#include <cmath>
#include <string>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...);

struct Run {
  double rate;
  std::string reason;
  std::vector<double> u;
  std::string last;
  int cycle;
};

static double simulate(Run *run, const std::string *alias, int steps) {
  for (int t = 0; t < steps; t++, run->cycle++) {
    run->last = run->reason;
    if (t % 3) run->reason = "short";
    else run->reason = "Recovery, which needs a block, from " + run->last.substr(0, t % 7);
    if (t % 5 == 0) run->reason += std::string(t, '!');
    double step = run->rate * (1 + run->last.size() % 3 + (run->last[0] == 'R') + 2 * ((*alias)[1] == 'h'));
    for (size_t i = 0; i < run->u.size(); i++) run->u[i] += step * std::sin(run->u[(i + t) % run->u.size()]);
  }
  run->last = "done";
  return run->u[0];
}

static double value(double rate, double *slope, Run &run) {
  volatile int steps = 301;
  Run shadow = {0, "none", {0, 0, 0}};
  run = {rate, "none", {1, 2, 3}};
  if (!slope) return simulate(&run, &run.reason, steps);
  __enzyme_autodiff((void *)simulate, &run, &shadow, &run.reason, &shadow.reason, steps);
  CHECK(shadow.reason == run.reason && shadow.last == "done", 1);
  return *slope = shadow.rate, run.u[0];
}

int main() {
  Run ours, plain;
  double rate = 0.001, got, want;
  value(rate, &got, ours);
  CENTRAL_DIFFERENCE(want, value(rate, nullptr, plain), rate);
  CHECK_NEAR(got, want);
  CHECK(ours.u[0], value(rate, nullptr, plain));
  CHECK(ours.reason == plain.reason && ours.last == plain.last && ours.cycle == plain.cycle, 1);
  return check_done();
}
