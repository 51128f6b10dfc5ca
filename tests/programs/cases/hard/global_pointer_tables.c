// Globals that point to work arrays: a constant table, and two pointers that swap and stay swapped between calls.
#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static double first[2], second[2];
static double *const rows[] = {first, second + 1};
static double *now = first, *next = second;

static double through_table(double x, int row) {
  first[0] = x * x, second[1] = 3 * x;
  return x * *rows[row];
}

static double through_swap(double x) {
  now[0] = x;
  for (int step = 0; step < 3; step++) {
    next[0] = now[0] * x;
    double *old = now;
    now = next, next = old;
  }
  return now[0];
}

int main(void) {
  CHECK(__enzyme_autodiff((void *)through_table, 2.0, 0), 12);
  CHECK(__enzyme_fwddiff((void *)through_table, 3.0, 1.0, 1), 18);
  for (int call = 0; call < 2; call++) CHECK(__enzyme_autodiff((void *)through_swap, 2.0), 32);
  for (int call = 0; call < 2; call++) CHECK(__enzyme_fwddiff((void *)through_swap, 2.0, 1.0), 32);
  return check_done();
}
