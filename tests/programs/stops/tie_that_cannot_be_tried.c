// The general arm draws a random number, which a trial must not. The tie is met if the program has an argument.
#include <stdlib.h>

#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

static double noisy(double spread) {
  if (spread == 0) return 1; // BLAME
  return 1 + spread * (rand() >= 0 ? 2 : rand());
}

int main(int argc, char **argv) {
  if (argc > 1 && argv[1][0] == 'f') return __enzyme_fwddiff((void *)noisy, 0.0, 1.0);
  CHECK(__enzyme_autodiff((void *)noisy, argc > 1 ? 0.0 : 0.5), 2);
  return check_done();
}
