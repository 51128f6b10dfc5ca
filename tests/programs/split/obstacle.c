// A split-mode time loop whose function hands a block of its own to the caller, and then runs out of tape.
#include <math.h>
#include <stdlib.h>

void *__enzyme_augmentfwd(void *, ...);
void enzyme_py_limit_tapes(size_t bytes);

int *visits;

static void simulate(double *u, int n, int steps) {
  visits = calloc(n, sizeof *visits);  // cause
  for (int t = 0; t < steps; t++) {    // loop
    for (int i = 1; i < n; i++) u[i] += 0.1 * sin(u[i - 1] - u[i]), visits[i]++;
  }
}

int main(void) {
  volatile int n = 64, steps = 100000;
  double u[64] = {1}, du[64] = {0};
  enzyme_py_limit_tapes(1 << 20);
  return !__enzyme_augmentfwd((void *)simulate, u, du, n, steps);
}
