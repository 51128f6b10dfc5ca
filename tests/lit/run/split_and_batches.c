// Split mode, batches and nesting, in combination.
// RUN: enzyme-cc -O2 %s -o %t -lm && %t
#include <enzyme/enzyme.h>

#include "../../programs/check.h"

typedef struct { double lane[2]; } Two;
typedef struct { void *tape; double *value, *shadow; } Pointed;
Two __enzyme_reverse_two(void *, ...);
Two __enzyme_fwddiff_two(void *, ...);
Two __enzyme_autodiff_two(void *, ...);
void *__enzyme_augmentfwd_tape(void *, ...);
Pointed __enzyme_augmentfwd_pointed(void *, ...);

// Squares x in place, and returns w^2 times the sum of the cubes.
static double cubes(double *x, int n, double w) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * x[i] * x[i], x[i] *= x[i];
  return w * w * sum;
}

static void split_with_width(void) {
  double x[2] = {2, 3}, dx[2][2] = {{0}};
  EnzymeAugmented a = __enzyme_augmentfwd((void *)cubes, enzyme_width, 2, x, dx[0], dx[1], 2, 0.5);
  CHECK(a.value, 8.75);
  x[0] = x[1] = NAN;
  dx[1][0] = 1;
  Two dw = __enzyme_reverse_two((void *)cubes, enzyme_width, 2, x, dx[0], dx[1], 2, 0.5, (Two){{1, 10}}, a.tape);
  CHECK(dw.lane[0], 35);
  CHECK(dw.lane[1], 350);
  CHECK(dx[0][0], 3);
  CHECK(dx[1][0], 34);
  CHECK(dx[1][1], 67.5);
}

static double *boxed(double x) {
  double *box = malloc(sizeof *box);
  *box = x * x * x;
  return box;
}
static double fifth(double x) {
  double y = 1;
  for (volatile int i = 0; i < 5; i++) y *= x;
  return y;
}
static void square(double *x) { *x *= *x; }

static void split_results(void) {
  // The declared result may be larger than the tape.
  double x = 3, dx = 1;
  __enzyme_reverse((void *)square, &x, &dx, __enzyme_augmentfwd((void *)square, &x, &dx).tape);
  CHECK(dx, 6);

  Pointed p = __enzyme_augmentfwd_pointed((void *)boxed, 2.0);
  CHECK(*p.value, 8);
  *p.shadow = 0.5;
  CHECK(__enzyme_reverse((void *)boxed, 2.0, p.tape), 6);
  free(p.value), free(p.shadow);

  void *tape = __enzyme_augmentfwd_tape((void *)fifth, enzyme_noret, 2.0);
  CHECK(__enzyme_reverse((void *)fifth, 2.0, 2.0, tape), 160);
  __enzyme_augmentfwd_tape((void *)fifth, enzyme_noret, enzyme_tape, &tape, 2.0);
  CHECK(__enzyme_reverse((void *)fifth, enzyme_tape, &tape, 2.0), 80);
}

static double slope(double x) { return __enzyme_autodiff((void *)fifth, x); }
static double split_slope(double x) {
  EnzymeAugmented a = __enzyme_augmentfwd((void *)fifth, x);
  return __enzyme_reverse((void *)fifth, x, 1.0, a.tape);
}
// 5 x^4 times 5 x^5.
static double batched_slopes(double x) {
  Two t = __enzyme_fwddiff_two((void *)fifth, enzyme_width, 2, x, 1.0, x);
  return t.lane[0] * t.lane[1];
}
static double batched_gradients(double x) {
  Two t = __enzyme_autodiff_two((void *)fifth, enzyme_width, 2, x);
  return t.lane[0] * t.lane[1] * x;
}

static void nested(void) {
  CHECK(__enzyme_fwddiff((void *)split_slope, 2.0, 1.0), 160);
  CHECK(__enzyme_autodiff((void *)split_slope, 2.0), 160);
  EnzymeAugmented a = __enzyme_augmentfwd((void *)slope, 2.0), b = __enzyme_augmentfwd((void *)slope, 1.0);
  CHECK(a.value, 80);
  CHECK(__enzyme_reverse((void *)slope, 2.0, 1.0, a.tape), 160);
  CHECK(__enzyme_reverse((void *)slope, 1.0, 1.0, b.tape), 20);
  CHECK(__enzyme_fwddiff_two((void *)slope, enzyme_width, 2, 2.0, 1.0, 3.0).lane[1], 480);
  CHECK(__enzyme_autodiff_two((void *)slope, enzyme_width, 2, 2.0).lane[1], 160);
  CHECK(__enzyme_autodiff((void *)batched_slopes, 2.0), 225 * 256);
  CHECK(__enzyme_fwddiff((void *)batched_gradients, 2.0, 1.0), 225 * 256);
  CHECK(__enzyme_autodiff((void *)batched_gradients, 2.0), 225 * 256);
}

int main(void) {
  split_with_width();
  split_results();
  nested();
  return check_done();
}
