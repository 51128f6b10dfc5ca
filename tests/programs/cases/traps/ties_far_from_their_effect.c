// A test of equality is kept in a flag, in an array or in a count, or is made twice, before it has its effect.
#include <stdlib.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

__attribute__((noinline)) static int kind_of(double x) { return x == 0 ? 1 : x == 1 ? 2 : 0; }

static double by_switch(double x) {
  switch (kind_of(x)) {
  case 1: return 1;
  case 2: return M_E;
  default: return exp(x);
  }
}

static double by_flags(const double *x, int n) {
  char *is_zero = malloc(n);
  double sum = 0;
  for (int i = 0; i < n; i++) is_zero[i] = x[i] == 0;
  for (int i = 0; i < n; i++)
    if (!is_zero[i]) sum += (i + 1) * x[i];
  free(is_zero);
  return sum;
}

// The count makes this a jump, though the sum is the same.
static double mean_of_nonzeros(const double *x, int n) {
  double sum = 0;
  int count = 0;
  for (int i = 0; i < n; i++)
    if (x[i] != 0) sum += x[i], count++;
  return sum / count;
}

static double packed(const double *x, int n) {
  int count = 0;
  for (int i = 0; i < n; i++) count += x[i] != 0;
  double *values = malloc(count * sizeof *values), sum = 0;
  for (int i = 0, k = 0; i < n; i++)
    if (x[i] != 0) values[k++] = x[i];
  for (int k = 0; k < count; k++) sum += values[k] * values[k];
  free(values);
  return sum;
}

static double prepared_only_if_needed(double weight, int n) {
  double table[16], sum = 1;
  if (weight != 0)
    for (int i = 0; i < n; i++) table[i] = (1 + weight) * i;
  for (int i = 0; i < n; i++) sum += 1;
  if (weight != 0)
    for (int i = 0; i < n; i++) sum += weight * table[i];
  return sum;
}

static double shortcut_beside_a_guard(double x) { return (x == 0 ? 1 + 3 * x : sin(x) / x) + (x == 0 ? 1 : exp(5 * x)); }
static double guard_inside_a_shortcut(double a, double x) { return a == 0 ? 0 : a * (x == 0 ? 1 : sin(x) / x); }
static double either(double x) { return x == 0 || x * x == 0 ? 0 : 7 * x; }
static double without_warning(double x) { return fabs(x) > 0 ? 4 * sin(x) : 0; }
static double node_of_a_wave(double x) { return x == 2 ? 0 : 1e11 * sin(M_PI * x); }
static double tiny_jump(double x) { return x == 0 ? 1e-20 : x; }
static double small_jump(double x) { return x == 1 ? 1 + 1e-9 : x; }
static double steep(double x) { return x * x == 0 ? 0 : pow(x * x, 0.75); }

static double damped(double rate, int steps) {
  double u = 1;
  for (int t = 0; t < steps; t++) {
    u *= 0.5;
    if (rate != 0) u -= rate * u;
  }
  return u;
}

static double largest(const double *x, const double *weight, int n) {
  double most = x[0];
  for (int i = 1; i < n; i++) most = fmax(most, x[i]);
  for (int i = 0; i < n - 1; i++)
    if (x[i] == most) return weight[i] * most;
  return weight[n - 1] * most;
}

// LLVM counts `i` on in each arm, and reads `rows->y` again in one.
typedef struct { double *y; char *seen; int n; } Rows;
static void ring(Rows *rows, const double *x) {
  for (int i = 0; i < rows->n; i++)
    if (x[i] != 0) rows->y[(i + 1) % rows->n] += 3 * x[i], rows->seen[i] = 1;
}

// With all weights at zero the arms agree, but by chance.
static double masked(const double *mask, const double *weight, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++)
    if (mask[i] != 0) sum += 3 * weight[i];
  return sum;
}

static double unless_missing(double x, double weight) { return x == -999 ? 0 : weight * x; }
static double by_mode(double mode, double x) { return mode == 2 ? x : x * x; }

static double with_a_cached_factor(double x, double y) {
  double factor = exp(y);
  return x == 0 ? factor : exp(x + y);
}

int main(void) {
  volatile double zero = 0, one = 1;
  volatile int n = 4;
  CHECK(__enzyme_autodiff((void *)by_switch, zero), 1);
  CHECK(__enzyme_autodiff((void *)by_switch, one), M_E);
  double x[4] = {2, 0, 4, 0}, by_flag[4] = {0}, of_mean[4] = {0}, of_packed[4] = {0};
  __enzyme_autodiff((void *)by_flags, x, by_flag, n);
  __enzyme_autodiff((void *)mean_of_nonzeros, x, of_mean, n);
  __enzyme_autodiff((void *)packed, x, of_packed, n);
  double weight[4] = {0}, of_weight[4] = {0}, unused[4] = {0};
  __enzyme_autodiff((void *)largest, x, unused, weight, of_weight, n);
  double of_masked[4] = {0}, y[4] = {0}, seeds[4] = {1, 1, 1, 1}, of_ring[4] = {0};
  char seen[4] = {0}, ignored[4];
  __enzyme_autodiff((void *)ring, &(Rows){y, seen, n}, &(Rows){seeds, ignored, n}, x, of_ring);
  __enzyme_autodiff((void *)masked, x, unused, weight, of_masked, n);
  CHECK(__enzyme_fwddiff((void *)unless_missing, zero - 999, 0.0, zero, 1.0), 0);
  CHECK(__enzyme_fwddiff((void *)by_mode, 2 * one, 0.0, one, 1.0), 1);
  CHECK(__enzyme_fwddiff((void *)with_a_cached_factor, zero, 1.0, zero, 0.0), 1);
  for (int i = 0; i < 4; i++) {
    CHECK(of_ring[i], 3);
    CHECK(seen[i], x[i] != 0);
    CHECK(of_masked[i], x[i] ? 3 : 0);
    CHECK(by_flag[i], i + 1);
    CHECK(of_mean[i], x[i] ? 0.5 : 0);
    CHECK(of_packed[i], 2 * x[i]);
    CHECK(of_weight[i], i == 2 ? 4 : 0);
  }
  CHECK(__enzyme_autodiff((void *)prepared_only_if_needed, zero, n), 6);
  CHECK(__enzyme_autodiff((void *)shortcut_beside_a_guard, zero), 8);
  CHECK(__enzyme_autodiff((void *)guard_inside_a_shortcut, zero, enzyme_const, zero), 1);
  CHECK(__enzyme_autodiff((void *)either, zero), 7);
  CHECK(__enzyme_autodiff((void *)without_warning, zero), 4);
  CHECK(__enzyme_autodiff((void *)node_of_a_wave, 2 * one), 1e11 * M_PI);
  CHECK(__enzyme_autodiff((void *)tiny_jump, zero), 0);
  CHECK(__enzyme_autodiff((void *)small_jump, one), 0);
  CHECK(__enzyme_autodiff((void *)steep, zero), 0);
  CHECK(__enzyme_autodiff((void *)damped, zero, n), -0.25);
  return check_done();
}
