// Sums whose terms are reversed at once, and recurrences that run in forward mode, where that could go wrong.
#include <stdexcept>

#include "check.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);

enum { N = 23 };

// The result may overwrite an input, so its seed lies where the loop adds.
static void into(const double *x, double *result, int n) {
  double total = 0;
  for (int i = 0; i < n; i++)
    if (x[i] > 0.5) total += sin(x[i]);
  *result = total / n;
}

static double strict(const double *x, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    if (x[i] > 2) throw std::domain_error("too large");
    total += sin(x[i]);
  }
  return total;
}

// Each term must see the state that the one before has left.
static double drawn(const double *x, unsigned *state, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    double weight = 1;
    do {
      *state = *state * 1664525 + 1013904223;
      weight *= x[(*state >> 8) % n];
    } while (*state >> 30);
    total += weight;
  }
  return total;
}

// A tie ends the lanes after some groups have been added.
static double with_a_shortcut(const double *x, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) total += x[i] == 0 ? 1 : exp(x[i]);
  return total;
}

// The first root is of a constant zero, which forward mode alone would turn into NaN.
static double from_rest(const double *p, int n) {
  double variance = 0, rate = p[0], floor = p[1];
  for (int i = 0; i < n; i++) variance = floor + rate * sqrt(variance);
  return variance;
}

// No step is penalised, so the root's infinite slope belongs to no input.
static double penalty(const double *p, int n) {
  double state = 0.1, total = 0, rate = p[0];
  for (int i = 0; i < n; i++) {
    state = sin(rate * state);
    if (state > 0.9) total += state * state;
  }
  return sqrt(total);
}

int main() {
  volatile int n = N;
  double x[N], dx[N], want;
  auto reset = [&] {
    for (int i = 0; i < N; i++) x[i] = 0.3 + 0.03 * i, dx[i] = 0;
  };

  reset(), dx[20] = 2;
  __enzyme_autodiff((void *)into, x, dx, x + 20, dx + 20, n);
  for (int i = 0; i < N; i++) CHECK(dx[i], i < 7 ? 0 : 2 * cos(0.3 + 0.03 * i) / N);

  reset(), x[N - 2] = 3;
  try {
    __enzyme_autodiff((void *)strict, x, dx, n);
    CHECK(1, 0);
  } catch (const std::domain_error &) {
    for (double slope : dx) CHECK(slope, 0);
  }

  unsigned state = 7, plain;
  reset();
  __enzyme_autodiff((void *)drawn, x, dx, enzyme_const, &state, n);
  for (int i = 0; i < N; i++) {
    CENTRAL_DIFFERENCE(want, drawn(x, &(plain = 7), n), x[i]);
    CHECK_TOL(dx[i], want, 1e-7);
  }
  CHECK(state, plain);

  reset(), x[13] = 0;
  __enzyme_autodiff((void *)with_a_shortcut, x, dx, n);
  for (int i = 0; i < N; i++) CHECK(dx[i], exp(x[i]));

  reset();
  __enzyme_autodiff((void *)from_rest, x, dx, n);
  for (int i = 0; i < 2; i++) {
    CENTRAL_DIFFERENCE(want, from_rest(x, n), x[i]);
    CHECK_NEAR(dx[i], want);
  }

  reset();
  __enzyme_autodiff((void *)penalty, x, dx, n);
  CHECK(dx[0], 0);
  return check_done();
}
