// Tests of equality that can end a long loop, or whose result is used after it.
#include <stdlib.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

enum { N = 6 };

static void relax(double *u, const int *next, double k) {
  for (int i = 0; i < N; i++) u[i] += k * sin(u[next[i]] - u[i]);
}

static const int ring[N] = {1, 2, 3, 4, 5, 0};

// The flag only says whether a factor of 1 may be left out.
static double flagged(double k, double scale, int steps) {
  double u[N] = {1};
  int is_scaled = 0;
  for (int t = 0; t < steps; t++) {
    relax(u, ring, k);
    if (t == steps / 2 && u[0] * scale != u[0]) is_scaled = 1;
  }
  return is_scaled ? scale * u[2] : u[2];
}

// It stops at a marker that has nothing to do with the general arm's value.
static double stopped(double k, double marker, int steps) {
  double u[N] = {1};
  for (int t = 0; t < steps; t++) {
    relax(u, ring, k);
    if (marker * (t + 1) == 2 * (steps / 3)) break;
  }
  return u[2];
}

// Neither tie is ever met.
static double unmet(double k, int steps) {
  double u[N] = {1};
  for (int t = 0; t < steps && u[0] != u[1]; t++) relax(u, ring, k);
  return u[2];
}

typedef struct { double k, other; } Slopes;
Slopes __enzyme_autodiff_both(void *, ...);

int main(void) {
  volatile int steps = 600;
  double k = 0.004, scale = 1, want;
  Slopes got = __enzyme_autodiff_both((void *)flagged, k, scale, steps);
  CENTRAL_DIFFERENCE(want, flagged(k, scale, steps), k);
  CHECK_NEAR(got.k, want);
  CENTRAL_DIFFERENCE(want, flagged(k, scale, steps), scale);
  CHECK_NEAR(got.other, want);
  CENTRAL_DIFFERENCE(want, stopped(k, 2, steps), k);
  CHECK_NEAR(__enzyme_autodiff_both((void *)stopped, k, 2.0, steps).k, want);
  CENTRAL_DIFFERENCE(want, unmet(k, steps), k);
  CHECK_NEAR(__enzyme_autodiff((void *)unmet, k, steps), want);
  return check_done();
}
