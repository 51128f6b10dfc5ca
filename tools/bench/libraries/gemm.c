// A two-layer linear model's squared error, by dgemm. Both factors and the data have gradients: the worst case.
#include <cblas.h>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

static double error(int n, const double *first, const double *second, const double *data, const double *targets) {
  double *hidden = malloc(n * n * sizeof(double)), *output = malloc(n * n * sizeof(double)), sum = 0;
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1 / sqrt(n), data, n, first, n, 0, hidden, n);
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, n, n, n, 1 / sqrt(n), hidden, n, second, n, 0, output, n);
  for (int i = 0; i < n * n; i++) sum += (output[i] - targets[i]) * (output[i] - targets[i]);
  free(hidden);
  free(output);
  return sum;
}

static int n;
static double *first, *d_first, *second, *d_second, *data, *d_data, *targets;

static double primal(void) { return error(n, first, second, data, targets); }

static double gradient(void) {
  return __enzyme_autodiff((void *)error, enzyme_primal_return, enzyme_const, n, enzyme_dup, first, d_first, enzyme_dup,
                           second, d_second, enzyme_dup, data, d_data, enzyme_const, targets);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  n = bench_scaled(1000, 3);
  first = bench_random(n * n, -1, 1), second = bench_random(n * n, -1, 1), data = bench_random(n * n, -1, 1);
  d_first = bench_zeros(n * n), d_second = bench_zeros(n * n), d_data = bench_zeros(n * n);
  targets = bench_random(n * n, -1, 1);
  bench_input("first", first, d_first, n * n);
  bench_input("second", second, d_second, n * n);
  bench_input("data", data, d_data, n * n);
  return bench_run(primal, gradient);
}
