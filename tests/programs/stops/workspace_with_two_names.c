// A workspace without a shadow is written under one name and read under another, if the program has an argument.
#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
extern int enzyme_const;

static double f(double x, double *out, const double *in, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) out[2 * i] = x * i;
  for (int i = 0; i < n; i++) total += x * in[2 * i]; // BLAME
  return total;
}

int main(int argc, char **argv) {
  double work[12] = {0, 1, 0, 2, 0, 3}, *in = work + (argc > 1 ? 2 : 1);
  volatile int n = 3;
  if (argc > 1 && argv[1][0] == 'f') return __enzyme_fwddiff((void *)f, 2.0, 1.0, enzyme_const, work, enzyme_const, in, n);
  CHECK(__enzyme_autodiff((void *)f, 2.0, enzyme_const, work, enzyme_const, in, n), 6);
  CHECK(__enzyme_fwddiff((void *)f, 2.0, 1.0, enzyme_const, work, enzyme_const, in, n), 6);
  CHECK(__enzyme_autodiff((void *)f, 2.0, enzyme_const, work, enzyme_const, in + 6, 2), 0);
  return check_done();
}
