// A constant workspace is overwritten under a name that has no shadow, if the program has an argument.
#include <string.h>

#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
extern int enzyme_const;

static double f(double x, double *work, char *log, int n) {
  for (int i = 0; i < n; i++) work[i] = x * i;
  memset(log, 0, 8 * n); // BLAME
  return x * work[n - 1];
}

int main(int argc, char **argv) {
  double work[6];
  char *log = (char *)(work + (argc > 1 ? 2 : 3));
  volatile int n = 3;
  if (argc > 1 && argv[1][0] == 'f') return __enzyme_fwddiff((void *)f, 2.0, 1.0, enzyme_const, work, enzyme_const, log, n);
  CHECK(__enzyme_autodiff((void *)f, 2.0, enzyme_const, work, enzyme_const, log, n), 8);
  CHECK(__enzyme_fwddiff((void *)f, 2.0, 1.0, enzyme_const, work, enzyme_const, log, n), 8);
  return check_done();
}
