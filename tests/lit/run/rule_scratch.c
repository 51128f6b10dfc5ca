// The stand-in shadows of constant pointers take address space in proportion to the constants, however many calls wait
// for the reverse sweep and wherever the constants lie.
// RUN: enzyme-cc -O2 -I %S/../../programs %s -o %t -lm && prlimit --as=400000000 %t
#include <stdlib.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
typedef struct { double value, tangent; } Dual;
typedef struct { void *tape; double value; } Augmented;

// The weights are indexed to both sides of the pointer.
__attribute__((noinline)) double weigh(const double *w, long reach, double x) { return (w[-reach] + w[reach]) * x * x; }

Dual weigh_tangent(const double *w, const double *dw, long reach, long unused, double x, double dx) {
  return (Dual){weigh(w, reach, x), (dw[-reach] + dw[reach]) * x * x + (w[-reach] + w[reach]) * 2 * x * dx};
}

Augmented weigh_forward(const double *w, double *dw, long reach, long unused, double x) {
  return (Augmented){dw, weigh(w, reach, x)};
}

double weigh_reverse(const double *w, double *dw, long reach, long unused, double x, double dy, double *kept) {
  CHECK(kept[reach], 0);
  kept[-reach] += x * x * dy, kept[reach] += x * x * dy;
  return (w[-reach] + w[reach]) * 2 * x * dy;
}

void *__enzyme_register_derivative_weigh[] = {weigh, weigh_tangent};
void *__enzyme_register_gradient_weigh[] = {weigh, weigh_forward, weigh_reverse};

enum { CALLS = 3000 };

static double repeated(double x, const double *w, long reach) {
  double sum = 0;
  for (int k = 0; k < CALLS; k++) sum += weigh(w, reach, x + k);
  return sum;
}

static void check(double *weights, long reach) {
  weights[0] = 1, weights[2 * reach] = 2;
  double want = 6.0 * CALLS * (1.5 + (CALLS - 1) / 2.0);
  CHECK(__enzyme_autodiff(repeated, 1.5, enzyme_const, weights + reach, enzyme_const, reach), want);
  CHECK(__enzyme_fwddiff(repeated, 1.5, 1.0, enzyme_const, weights + reach, enzyme_const, reach), want);
}

static double global[200001];

int main(void) {
  double local[2001];
  check(local, 1000);
  check(global, 100000);
  for (long reach = 1; reach < 3000000; reach *= 7) check(malloc((2 * reach + 1) * sizeof(double)), reach);
  return check_done();
}
