// A matrix times a vector, through a nonlinearity. Each thread owns the shadows of its rows.
#include "bench.h"

void __enzyme_autodiff(void *, ...);

static double energy(int n, const double *matrix, const double *x, double *y) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) {
    double row = 0;
    for (int j = 0; j < n; j++) row += matrix[i * n + j] * x[j];
    y[i] = tanh(row);
    sum += y[i] * y[i];
  }
  return sum;
}

static int n;
static double *matrix, *d_matrix, *x, *y, *d_y;

static double primal(void) { return energy(n, matrix, x, y); }

static double gradient(void) {
  __enzyme_autodiff((void *)energy, enzyme_const, n, enzyme_dup, matrix, d_matrix, enzyme_const, x, enzyme_dup, y, d_y);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  n = bench_scaled(1500, 2);
  matrix = bench_random(n * n, -0.05, 0.05), d_matrix = bench_zeros(n * n);
  x = bench_random(n, -1, 1), y = bench_zeros(n), d_y = bench_zeros(n);
  bench_input("matrix", matrix, d_matrix, n * n);
  bench_workspace(y, d_y, n);
  return bench_run(primal, gradient);
}
