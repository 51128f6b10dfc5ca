// A time loop that counts its steps for another thread to see, and then runs out of tape.
#include <math.h>
#include <stdatomic.h>
#include <stddef.h>

double __enzyme_autodiff(void *, ...);
void enzyme_py_limit_tapes(size_t bytes);

atomic_int done;

static double simulate(double k, int n, int steps) {
  double u[64] = {1};
  for (int t = 0; t < steps; t++) {  // loop
    for (int i = 1; i < n; i++) u[i] += k * sin(u[i - 1] - u[i]);
    done++;  // cause
  }
  return u[n - 1];
}

int main(void) {
  volatile int n = 64, steps = 100000;
  enzyme_py_limit_tapes(1 << 20);
  return __enzyme_autodiff((void *)simulate, 0.1, n, steps) > 0;
}
