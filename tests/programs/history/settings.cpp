// A simulation that reads its settings from text, and later writes its state into messages that it keeps.
#include <cstring>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...);

static double setting(const char *text) {
  std::istringstream in(text);
  double value;
  in >> value;
  return value;
}

struct Simulation {
  std::string title = "decay";
  double step = setting("0.01"), floor = atof("0.25"), energy = 0;
  char limiter[32] = "", note[32];
  std::vector<double> u = std::vector<double>(8, 1.0);

  void advance(double rate) {
    char message[32];
    for (double &x : u) x -= step * rate * sin(x) * (limiter[0] == 'h' ? 1 : 0.5), energy += step * x;
    snprintf(message, sizeof message, "%s at %g", u[0] > floor ? "high" : "low", u[0]);
    strncpy(limiter, message, sizeof limiter);
    memcpy(note, "none", 5);
    if (energy > 1) strncpy(note, message, sizeof note);
  }
};

static double simulate(double rate, int steps) {
  auto simulation = std::make_unique<Simulation>();
  for (int t = 0; t < steps; t++) simulation->advance(rate);
  return simulation->energy;
}

int main() {
  volatile int steps = 500;
  double rate = 0.8, want;
  CENTRAL_DIFFERENCE(want, simulate(rate, steps), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)simulate, rate, steps), want);
  return check_done();
}
