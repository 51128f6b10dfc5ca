// An argument with a shadow of the caller's leads into a global that is used by name, if the program has an argument.
#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

double state[4];

static double f(double x, double *u) {
  u[0] = x * x; // BLAME
  return x * state[2];
}

int main(int argc, char **argv) {
  double apart[1], shadow[1] = {0}, *u = argc > 1 ? state + 2 : apart;
  state[2] = 5;
  if (argc > 1 && argv[1][0] == 'f') return __enzyme_fwddiff((void *)f, 2.0, 1.0, u, shadow);
  CHECK(__enzyme_autodiff((void *)f, 2.0, u, shadow), 5);
  return check_done();
}
