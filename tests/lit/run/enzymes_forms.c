// Enzyme's rarer spellings: attributes on globals, rules without a value, references, batches and computed jumps.
// RUN: enzyme-cc -I%S/../../programs -O0 -DOTHER -c %s -o %t.o
// RUN: enzyme-cc -I%S/../../programs -O2 %s %t.o -o %t -lm && %t | FileCheck %s
// CHECK: ok
#ifdef OTHER
double last, table[2], rate = 3, d_rate;
#else
#include "check.h"
#include <enzyme/enzyme.h>

typedef struct { double a, b; } Two;
typedef struct { double a, b, c; } Three;
Two __enzyme_fwddiff_two(void *, ...);
Three __enzyme_batch_three(void *, ...);
void __enzyme_batch(void *, ...);

__attribute__((enzyme_inactive)) extern double last, table[2];
extern double d_rate, rate __attribute__((enzyme_shadow(d_rate)));
static double d_gain[2];
__attribute__((enzyme_shadow(d_gain))) static double gain = 2;

static double remembered(double x) { return last = x, table[1] = x, last * table[1] * rate * x; }
static double amplified(double x) { return gain * gain * x; }

// The forward half has the function's effect, and returns only a tape.
static int calls;
double counted(const double *x) { return calls++, *x; }
void *counted_forward(const double *x, double *dx) { return calls++, &gain; }
void counted_reverse(const double *x, double *dx, double seed, double *tape) { *dx += seed * *tape; }
void *__enzyme_register_gradient_counted[] = {counted, counted_forward, counted_reverse};

// The forward half does nothing, and the value is needed. The reverse half takes its argument by address.
double rounded(double x) { return round(x); }
void rounded_forward(const double *x) {}
double rounded_reverse(const double *x, double seed) { return seed * *x; }
void *__enzyme_register_gradient_rounded[] = {rounded, rounded_forward, rounded_reverse, "byref_0"};
static double through(double x) { return rounded(x) * rounded(x); }

static double power(float x, int n) { return pow(x, n); }
static void scale(double *x, double by) { *x *= by; }
static double batched(double x) {
  Three all = __enzyme_batch_three(power, enzyme_width, 3, enzyme_scalar, x, 1, 2, 3);
  return all.a + all.b + all.c;
}

static double jumping(double x, int n) {
  static const int offsets[] = {&&again - &&again, &&done - &&again};
  void *first = n ? &&again : &&done;
  goto *first;
again:
  x *= x;
  goto *(&&again + offsets[--n == 0]);
done:
  return x;
}

int main(void) {
  CHECK(__enzyme_autodiff(remembered, 2.0), 12);
  CHECK(d_rate, 8);
  d_gain[0] = 1, d_gain[1] = 10;
  Two lanes = __enzyme_fwddiff_two(amplified, enzyme_width, 2, 3.0, 0.0, 1.0);
  CHECK(lanes.a, 12);
  CHECK(lanes.b, 124);

  double x = 1.25, dx = 0, seed = 3, row[] = {1, 0, 2, 0};
  __enzyme_autodiff(counted, &x, &dx);
  CHECK(dx + 10 * calls, 12);
  CHECK(__enzyme_autodiff(through, 2.25), 9);

  int n = 2;
  CHECK(__enzyme_autodiff(jumping, enzyme_byref, sizeof x, enzyme_out, &x, enzyme_byref, sizeof n, &n), 4 * x * x * x);
  EnzymeAugmented half = __enzyme_augmentfwd(jumping, x, 1);
  CHECK(__enzyme_reverse(jumping, x, 1, enzyme_byref, 8, &seed, enzyme_byref, 8, &half.tape), 6 * x);
  CHECK(jumping(3, 2), 81);

  CHECK(batched(2), 14);
  CHECK(__enzyme_autodiff(batched, 2.0), 17);
  __enzyme_batch(scale, enzyme_width, 2, enzyme_buffer, 2 * sizeof(double), row, enzyme_vector, 5.0, 7.0);
  CHECK(row[0] + row[2], 19);
  return check_done();
}
#endif
