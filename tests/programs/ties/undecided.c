// With no argument no tie is met. An argument names the function that meets one.
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...);

static double listed(const double *x, int *places, int n) {
  int count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) places[count++] = i; // LIST
  double sum = 0;
  for (int k = 0; k < count; k++) sum += (places[k] + 1) * x[places[k]];
  return sum;
}

static double noisy(double x) {
  if (x == 0) return 0; // CALL
  return x * (1 + (rand() >= 0));
}

int main(int count, char **words) {
  const char *tie = count > 1 ? words[1] : "";
  volatile int n = 3;
  int places[3];
  double x[3] = {1, strcmp(tie, "list") != 0, 2}, gradient[3] = {0};
  __enzyme_autodiff((void *)listed, x, gradient, enzyme_const, places, n);
  for (int i = 0; i < n; i++) CHECK(gradient[i], i + 1);
  CHECK(__enzyme_autodiff((void *)noisy, 1.0 * (strcmp(tie, "call") != 0)), 2);
  return check_done();
}
