// A time loop beside what libraries write: a message, a seed and a clock in the caller's struct, and a static variable.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "check.h"

double __enzyme_autodiff(void *, ...);

enum { CELLS = 5 };
struct Run {
  double rate, *u;
  char message[24];
  unsigned seed;
  timespec clock;
  double total;
};

static int cycles() {
#ifdef __x86_64__
  int low, high;
  asm volatile("rdtsc" : "=a"(low), "=d"(high));
  return low;
#else
  return 1;
#endif
}

static double simulate(Run *run, int steps) {
  for (int t = 0; t < steps; t++) {
    static const int period = 3 + (getenv("PATH") && cycles() == cycles());
    for (int i = 0; i < CELLS; i++) run->u[i] += run->rate * std::sin(run->u[(i + t % period) % CELLS] + rand_r(&run->seed) % 7);
    snprintf(run->message, sizeof run->message, "after step %d", t);
    clock_gettime(CLOCK_MONOTONIC, &run->clock);
    run->total += run->u[0];
  }
  return run->total;
}

static double value(double rate, double *slope, Run &run) {
  double u[CELLS] = {1, 2}, du[CELLS] = {};
  volatile int steps = 300;
  Run shadow = {0, du};
  run = {rate, u, "", 5};
  if (!slope) return simulate(&run, steps);
  __enzyme_autodiff((void *)simulate, &run, &shadow, steps);
  return *slope = shadow.rate, run.total;
}

int main() {
  Run ours, plain;
  double rate = 0.01, got, want;
  value(rate, &got, ours);
  CENTRAL_DIFFERENCE(want, value(rate, nullptr, plain), rate);
  CHECK_NEAR(got, want);
  CHECK(ours.total, value(rate, nullptr, plain)), CHECK(ours.seed, plain.seed);
  CHECK(strcmp(ours.message, "after step 299"), 0);
  return check_done();
}
