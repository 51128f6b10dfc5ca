// A loop's bound says "no limit", and a test ends it. Its writes overlap the input beyond where the bound would stop.
#include <stddef.h>

#include "check.h"

int enzyme_const;
void __enzyme_autodiff(void *, ...);

static void below(const double *x, double *y, size_t most, const int *more) {
  size_t k = 0;
  do y[k++] = x[0] * x[0];
  while ((k < most) & more[k]);
}

static void until(const double *x, double *y, long last, const int *more) {
  long k = 0;
  do y[k++] = x[0] * x[0];
  while ((k != last) & more[k]);
}

int main(void) {
  volatile long unlimited = -1;
  int more[] = {1, 1, 1, 1, 0};
  for (int which = 0; which < 2; which++) {
    double y[4] = {0, 0, 0, 3}, dy[4] = {1, 1, 1, 1};
    if (which) __enzyme_autodiff(below, y + 3, dy + 3, y, dy, (size_t)unlimited, enzyme_const, more);
    else __enzyme_autodiff(until, y + 3, dy + 3, y, dy, unlimited, enzyme_const, more);
    CHECK(dy[3], 4 * 2 * 3);
  }
  return check_done();
}
