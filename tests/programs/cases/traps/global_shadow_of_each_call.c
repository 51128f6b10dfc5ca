// Two tapes that use one global are alive at once, and each is swept twice. A recursion and a batch use it too.
#include <stdlib.h>
#include "check.h"
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
extern int enzyme_nofree, enzyme_const;

int two = 2;
static double total[2];
static _Thread_local double own;

static void accumulates(const double *x, double *y) {
  double *fresh = calloc(2, sizeof *fresh);
  for (int i = 0; i < two; i++) total[i] += x[0] * x[0], fresh[i] += x[0];
  y[0] = total[0] + 2 * total[1] + fresh[x[0] > 4];
  free(fresh);
}

static double recursive(double x, int n) {
  own += x, total[n & 1] += x * own;
  return n ? recursive(x, n - 1) * x : total[0] + total[1];
}
static double from_zero(double x, int n) { return own = total[0] = total[1] = 0, recursive(x, n); }

double cells[4], *cursor;
static double written_through_cursor(double x, int n) {
  for (int i = 0; i < 4; i++) cells[i] = x;
  for (int i = 0; i < n; i++) cursor[i] = i ? x * x : 5;
  return cells[0] + cells[1] + cells[2] + cells[3];
}

static double *second_cell(void) { return cells + 1; }
static void aim(double *target) { cursor = target; }

static double constant_is_the_global(double x, const double *view) {
  cells[1] = x * x;
  return view[1] * x;
}

static double start[1] = {2};
static double pulled_back(const double *x) { return (x[0] - start[0] + 1) * x[0]; }

int main(void) {
  double slope[1] = {0};
  __enzyme_autodiff((void *)pulled_back, start, slope);
  CHECK(slope[0], 3);

  double x[2] = {3, 5}, dx[2], y[2], dy[2];
  void *tapes[2];
  for (int k = 0; k < 2; k++) tapes[k] = __enzyme_augmentfwd((void *)accumulates, x + k, dx + k, y + k, dy + k);
  for (int sweep = 0; sweep < 4; sweep++) {
    int k = sweep & 1;
    dx[k] = 0, dy[k] = 1;
    if (sweep < 2) __enzyme_reverse((void *)accumulates, enzyme_nofree, x + k, dx + k, y + k, dy + k, tapes[k]);
    else __enzyme_reverse((void *)accumulates, x + k, dx + k, y + k, dy + k, tapes[k]);
    CHECK(dx[k], 6 * x[k] + 1);
  }

  volatile int n = 3;
  double t = 0.7, want, apart[4] = {0};
  CENTRAL_DIFFERENCE(want, from_zero(t, n), t);
  CHECK_NEAR(__enzyme_autodiff((void *)from_zero, t, n), want);
  CHECK_NEAR(__enzyme_fwddiff((void *)from_zero, t, 1.0, n), want);

  aim(second_cell());
  CHECK(__enzyme_autodiff((void *)written_through_cursor, t, n), 1 + 4 * t);
  CHECK(__enzyme_fwddiff((void *)written_through_cursor, t, 1.0, n), 1 + 4 * t);
  cursor = apart;
  CHECK(__enzyme_autodiff((void *)written_through_cursor, t, n), 4);
  CHECK(__enzyme_autodiff((void *)constant_is_the_global, t, enzyme_const, cells), 3 * t * t);
  const double *volatile view = cells;
  CHECK(__enzyme_autodiff((void *)constant_is_the_global, t, enzyme_const, view + (n - 3)), 3 * t * t);
  return check_done();
}
