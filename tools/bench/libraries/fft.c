// A weighted power spectrum of 65,536 points, by a plan that was measured outside.
// The variable ROUTINE may be `real`, or `hidden` for a call of `fftw_execute`, which does not name its arrays.
#include <fftw3.h>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

static int is_real, is_hidden;

static double weighted(int floats, const double *spectrum, const double *weights) {
  double sum = 0;
  for (int i = 0; i < floats; i++) sum += weights[i] * spectrum[i] * spectrum[i];
  return sum;
}

static double named(fftw_plan plan, int floats, double *signal, double *spectrum, const double *weights) {
  if (is_real) fftw_execute_dft_r2c(plan, signal, (fftw_complex *)spectrum);
  else fftw_execute_dft(plan, (fftw_complex *)signal, (fftw_complex *)spectrum);
  return weighted(floats, spectrum, weights);
}

static double hidden(fftw_plan plan, int floats, double *signal, double *spectrum, const double *weights) {
  fftw_execute(plan);
  return weighted(floats, spectrum, weights);
}

static fftw_plan plan;
static int floats;
static double *signal, *d_signal, *spectrum, *d_spectrum, *weights;

static double primal(void) { return (is_hidden ? hidden : named)(plan, floats, signal, spectrum, weights); }

static double gradient(void) {
#define GRADIENT(f)                                                                                                   \
  __enzyme_autodiff((void *)f, enzyme_primal_return, enzyme_const, plan, enzyme_const, floats, enzyme_dup, signal,    \
                    d_signal, enzyme_dup, spectrum, d_spectrum, enzyme_const, weights)
  return is_hidden ? GRADIENT(hidden) : GRADIENT(named);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  const char *name = getenv("ROUTINE");
  int n = bench_scaled(65536, 1);
  is_real = name && !strcmp(name, "real"), is_hidden = name && !strcmp(name, "hidden");
  signal = bench_zeros(2 * n), d_signal = bench_zeros(2 * n), spectrum = bench_zeros(2 * n),
  d_spectrum = bench_zeros(2 * n);
  fftw_set_timelimit(0.5);
  plan = is_real ? fftw_plan_dft_r2c_1d(n, signal, (fftw_complex *)spectrum, FFTW_MEASURE)
                 : fftw_plan_dft_1d(n, (fftw_complex *)signal, (fftw_complex *)spectrum, FFTW_FORWARD, FFTW_MEASURE);
  floats = is_real ? n / 2 * 2 + 2 : 2 * n, weights = bench_random(floats, 1, 2);
  bench_fill(signal, 2 * n, -1, 1);
  bench_input("signal", signal, d_signal, is_real ? n : 2 * n);
  bench_workspace(spectrum, d_spectrum, floats);
  return bench_run(primal, gradient);
}
