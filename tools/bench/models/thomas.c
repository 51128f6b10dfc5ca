// Implicit diffusion: each time step solves a tridiagonal system by elimination.
#include "bench.h"

void __enzyme_autodiff(void *, ...);

static void solve(int n, const double *k, double *u, double *upper) {
  upper[0] = -k[0] / (1 + 2 * k[0]), u[0] /= 1 + 2 * k[0];
  for (int i = 1; i < n; i++) {
    double pivot = 1 / (1 + 2 * k[i] + k[i] * upper[i - 1]);
    upper[i] = -k[i] * pivot;
    u[i] = (u[i] + k[i] * u[i - 1]) * pivot;
  }
  for (int i = n - 2; i >= 0; i--) u[i] -= upper[i] * u[i + 1];
}

static double energy(int n, int steps, const double *conductivity, const double *initial) {
  double *u = malloc(n * sizeof(double)), *upper = malloc(n * sizeof(double)), sum = 0;
  memcpy(u, initial, n * sizeof(double));
  for (int t = 0; t < steps; t++) solve(n, conductivity, u, upper);
  for (int i = 0; i < n; i++) sum += u[i] * u[i];
  free(u), free(upper);
  return sum;
}

static int n, steps;
static double *conductivity, *d_conductivity, *initial, *d_initial;

static double primal(void) { return energy(n, steps, conductivity, initial); }

static double gradient(void) {
  __enzyme_autodiff((void *)energy, enzyme_const, n, enzyme_const, steps, enzyme_dup, conductivity, d_conductivity,
                    enzyme_dup, initial, d_initial);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  n = bench_size(1000), steps = bench_scaled(500, 1);
  conductivity = bench_random(n, 0.1, 0.5), d_conductivity = bench_zeros(n);
  initial = bench_random(n, -1, 1), d_initial = bench_zeros(n);
  bench_input("conductivity", conductivity, d_conductivity, n);
  bench_input("initial", initial, d_initial, n);
  return bench_run(primal, gradient);
}
