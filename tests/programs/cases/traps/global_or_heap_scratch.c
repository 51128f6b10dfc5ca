// Scratch is a global for small sizes and comes from the heap for large ones, which are freed.
#include <stdlib.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

static double small[4];

static double sum_of_powers(double x, int n) {
  double *scratch = n <= 4 ? small : malloc(n * sizeof *scratch), sum = 0;
  scratch[0] = x;
  for (int i = 1; i < n; i++) scratch[i] = scratch[i - 1] * x;
  for (int i = 0; i < n; i++) sum += scratch[i];
  if (scratch != small) free(scratch);
  return sum;
}

int main(void) {
  for (int n = 3; n < 7; n++) CHECK(__enzyme_autodiff((void *)sum_of_powers, 1.0, n), n * (n + 1) / 2);
  return check_done();
}
