// Two arguments are their own shadows, and are one array if the program has an argument.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
extern int enzyme_runtime_activity;

static double f(double x, double *out, const double *in, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) out[i] = x * i;
  for (int i = 0; i < n; i++) total += x * in[i]; // BLAME
  return total;
}

int main(int count, char **words) {
  double work[6] = {0, 0, 0, 1, 2, 3}, *in = work + (count > 1 ? 2 : 3);
  volatile int n = 3;
  if (count == 1 || !strcmp(words[1], "forward"))
    CHECK(__enzyme_fwddiff((void *)f, enzyme_runtime_activity, 2.0, 1.0, work, work, in, in, n), 6);
  CHECK(__enzyme_autodiff((void *)f, enzyme_runtime_activity, 2.0, work, work, in, in, n), 6);
  return check_done();
}
