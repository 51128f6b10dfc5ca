// Numerical code makes a variable volatile to have it rounded. A loop that does so waits for no thread.
#include "check.h"

double __enzyme_autodiff(void *, ...);

typedef struct {
  double time, *steps;
} Clock;

static double elapsed(double step, Clock *clock) {
  while (clock->time < 1) {
    volatile double next = clock->time + step;
    clock->time = next;
    *clock->steps += 1;
  }
  return clock->time;
}

int main(void) {
  double steps = 0, unused = 0;
  CHECK(__enzyme_autodiff((void *)elapsed, 0.3, &(Clock){0, &steps}, &(Clock){0, &unused}), 4);
  CHECK(steps, 4);
  return check_done();
}
