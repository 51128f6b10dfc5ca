/* The ways in which a function comes by a plan that was made outside it. With an argument, one that hides its arrays. */
#include <fftw3.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_const, enzyme_dup;
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

enum { N = 12, HALF = N / 2 + 1 };

static double power(fftw_complex *spectrum) {
  double sum = 0;
  for (int k = 0; k < HALF; k++) sum += spectrum[k][0] * spectrum[k][0] / (1 + k) + k * spectrum[k][1];
  return sum;
}

static double arguments(fftw_plan plan, double *signal, fftw_complex *spectrum) {
  return fftw_execute(plan), power(spectrum);
}

typedef struct {
  int n;
  fftw_plan there, back;
  double *signal;
  fftw_complex *spectrum;
} Solver;

/* Burgers-like steps: each overwrites what the one before transformed. */
static double steps(const double *x, Solver *s) {
  memcpy(s->signal, x, s->n * sizeof(double));
  for (int step = 0; step < 3; step++) {
    fftw_execute(s->there);
    for (int k = 0; k <= s->n / 2; k++) s->spectrum[k][0] /= s->n + k, s->spectrum[k][1] /= s->n + k;
    fftw_execute(s->back);
    for (int i = 0; i < s->n; i++) s->signal[i] = sin(s->signal[i]);
  }
  return s->signal[1] * s->signal[4];
}

static fftw_plan cached;
static double *signal;
static fftw_complex *spectrum;

static double globals(const double *x) {
  if (!cached) {
    signal = fftw_alloc_real(N), spectrum = fftw_alloc_complex(HALF);
    cached = fftw_plan_dft_r2c_1d(N, signal, spectrum, FFTW_MEASURE);
  }
  for (int i = 0; i < N; i++) signal[i] = x[i] * x[i];
  fftw_execute(cached);
  return power(spectrum);
}

static double new_arrays(double *x, fftw_plan plan) {
  _Alignas(16) fftw_complex own[HALF];
  return fftw_execute_dft_r2c(plan, x, own), power(own);
}

static double hidden(fftw_plan plan, double *x) { return fftw_execute(plan), x[0]; } // HIDDEN

#define COMPARE(expression, ...)                                            \
  do {                                                                      \
    double slope;                                                           \
    memset(dx, 0, N * sizeof *dx);                                          \
    __enzyme_autodiff(__VA_ARGS__);                                         \
    for (int i = 0; i < N; i++) {                                           \
      CENTRAL_DIFFERENCE(slope, expression, x[i]);                          \
      CHECK_NEAR(dx[i], slope);                                             \
    }                                                                       \
  } while (0)

int main(int count, char **unused) {
  double *x = fftw_alloc_real(N), *dx = fftw_alloc_real(N), slope;
  fftw_complex *y = fftw_alloc_complex(HALF), *dy = calloc(HALF, sizeof *dy);
  fftw_plan plan = fftw_plan_dft_r2c_1d(N, x, y, FFTW_ESTIMATE);
  Solver s = {N, .signal = fftw_alloc_real(N), fftw_alloc_complex(HALF)};
  s.there = fftw_plan_dft_r2c_1d(N, s.signal, s.spectrum, FFTW_ESTIMATE);
  s.back = fftw_plan_dft_c2r_1d(N, s.spectrum, s.signal, FFTW_ESTIMATE);
  Solver ds = {N, s.there, s.back, calloc(N, sizeof(double)), calloc(HALF, sizeof(fftw_complex))};
  for (int i = 0; i < N; i++) x[i] = sin(0.3 + 1.7 * i * i);
  if (count > 1) return __enzyme_autodiff(hidden, enzyme_const, plan, enzyme_dup, x, dx), 0;

  COMPARE(arguments(plan, x, y), arguments, enzyme_const, plan, enzyme_dup, x, dx, enzyme_dup, y, dy);
  COMPARE(arguments(plan, x, y), arguments, enzyme_const, plan, enzyme_dup, x, dx, enzyme_const, y);
  COMPARE(steps(x, &s), steps, enzyme_dup, x, dx, enzyme_dup, &s, &ds);
  COMPARE(steps(x, &s), steps, enzyme_dup, x, dx, enzyme_const, &s);
  COMPARE(new_arrays(x, plan), new_arrays, enzyme_dup, x, dx, enzyme_const, plan);
  for (int call = 0; call < 2; call++) COMPARE(globals(x), globals, enzyme_dup, x, dx);

  for (int i = 0; i < N; i++) dx[i] = i == 5;
  CENTRAL_DIFFERENCE(slope, steps(x, &s), x[5]);
  CHECK_NEAR(__enzyme_fwddiff(steps, enzyme_dup, x, dx, enzyme_const, &s), slope);
  return check_done();
}
