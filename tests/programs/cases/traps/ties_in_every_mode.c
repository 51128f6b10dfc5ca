// An elimination that skips zeros, and an answer from a table: forward, in a batch, split, twice, and replayed.
#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_width, enzyme_memory_budget;
typedef struct { double lane[2]; } Lanes;
typedef struct { void *tape; double value; } Half;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...), __enzyme_reverse(void *, ...);
Lanes __enzyme_fwddiff_lanes(void *, ...);
Half __enzyme_augmentfwd(void *, ...);

enum { N = 5 };

static double determinant(double *a, int n) {
  double product = 1;
  for (int k = 0; k < n; k++) {
    product *= a[k * n + k];
    for (int i = k + 1; i < n; i++) {
      if (a[i * n + k] == 0) continue;
      a[i * n + k] /= a[k * n + k];
      for (int j = k + 1; j < n; j++) a[i * n + j] -= a[i * n + k] * a[k * n + j];
    }
  }
  return product;
}

static void fill(double *a) {
  for (int i = 0; i < N * N; i++) a[i] = i % (N + 1) == 0 ? -3 - i / N : i % N > i / N || i == N + 0 ? sin(i) : 0;
}

static double determinant_with(int entry, double shift) {
  double a[N * N];
  fill(a), a[entry] += shift;
  return determinant(a, N);
}

static double growth(double x) { return x == 0 ? 1 : exp(3 * x); }
static double slope(double x) { return __enzyme_autodiff((void *)growth, x); }
static double tangent(double x) { return __enzyme_fwddiff((void *)growth, x, 1.0); }
static float single(float x) { return x == 1 ? 0 : sinf(3.14159265f * x); }
static double through_single(double x) { return single(x); }

static double driven(const double *force, int steps) {
  double u[2] = {1, 0};
  for (int t = 0; t < steps; t++) {
    u[0] = sin(u[0]) + 0.1 * u[1];
    if (force[t % 3] != 0) u[t % 2] += 0.01 * force[t % 3] * u[0];
  }
  return u[0] + u[1];
}

int main(void) {
  volatile double zero = 0;
  volatile int n = N, steps = 300;
  double a[N * N], plain[N * N], whole[N * N] = {0}, split[N * N] = {0};
  fill(plain), determinant(plain, n);
  fill(a), __enzyme_autodiff((void *)determinant, a, whole, n);
  for (int i = 0; i < N * N; i++) CHECK(a[i] == plain[i] && signbit(a[i]) == signbit(plain[i]), 1);
  fill(a);
  __enzyme_reverse((void *)determinant, a, split, n, 1.0, __enzyme_augmentfwd((void *)determinant, a, split, n).tape);
  for (int i = 0; i < N * N; i++) {
    // A determinant is linear in each entry.
    double want = determinant_with(i, 0.5) - determinant_with(i, -0.5), direction[N * N] = {0};
    CHECK(whole[i], want);
    CHECK(split[i], want);
    fill(a), direction[i] = 1;
    CHECK(__enzyme_fwddiff((void *)determinant, a, direction, n), want);
  }

  CHECK(__enzyme_fwddiff_lanes((void *)growth, enzyme_width, 2, zero, 1.0, 2.0).lane[1], 6);
  CHECK(__enzyme_fwddiff((void *)slope, zero, 1.0), 9);
  CHECK(__enzyme_autodiff((void *)slope, zero), 9);
  CHECK(__enzyme_autodiff((void *)tangent, zero), 9);
  CHECK_NEAR(__enzyme_autodiff((void *)through_single, zero + 1), -M_PI);

  double force[3] = {0, 0.5, 0}, replayed[3] = {0}, want;
  __enzyme_autodiff((void *)driven, enzyme_memory_budget, 512, force, replayed, steps);
  for (int i = 0; i < 3; i++) {
    CENTRAL_DIFFERENCE(want, driven(force, steps), force[i]);
    CHECK_NEAR(replayed[i], want);
  }
  return check_done();
}
