// A time loop that reads back what libraries write to the caller's memory: a clock, a seed and a table of names.
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
extern int enzyme_const, enzyme_memory_budget;

enum { CELLS = 7, NAMES = 3 };
typedef struct {
  struct timespec start;
  struct timeval day;
  long elapsed;
  unsigned seed;
  char names[NAMES][16];
} Timers;

static const char *phases[] = {"halo", "solve", "exchange", "io"};

static double simulate(double rate, Timers *timers, int steps) {
  double u[CELLS] = {1, 2};
  for (int t = 0; t < steps; t++) {
    long before = timers->start.tv_nsec + timers->day.tv_usec;
    clock_gettime(CLOCK_MONOTONIC, &timers->start), gettimeofday(&timers->day, NULL);
    timers->elapsed += timers->start.tv_nsec != before;
    unsigned shift = timers->seed % CELLS + timers->names[t % NAMES][1];
    strcpy(timers->names[t % NAMES], phases[rand_r(&timers->seed) % 4]);
    for (int i = 0; i < CELLS; i++) u[i] += rate * sin(u[(i + shift) % CELLS] + timers->names[0][0]);
  }
  strcpy(timers->names[0], phases[steps % 4]), rand_r(&timers->seed);
  return u[0] * u[3];
}

int main(void) {
  volatile int steps = 300;
  Timers ours = {.seed = 5}, plain;
  double rate = 0.01, want;
  CENTRAL_DIFFERENCE(want, (plain = (Timers){.seed = 5}, simulate(rate, &plain, steps)), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)simulate, enzyme_memory_budget, 3000, rate, enzyme_const, &ours, steps), want);
  CHECK(ours.seed, plain.seed), CHECK(memcmp(ours.names, plain.names, sizeof ours.names), 0);
  return check_done();
}
