// Seismic inversion in one dimension: a wave whose whole history is kept, a row for each step.
#include "bench.h"

void __enzyme_autodiff(void *, ...);

static double misfit(int n, int steps, const double *speed, const double *recorded) {
  double *u = calloc((size_t)(steps + 2) * n, sizeof(double)), sum = 0;
  for (int t = 1; t <= steps; t++) {
    const double *before = u + (size_t)(t - 1) * n, *now = before + n;
    double *next = u + (size_t)(t + 1) * n;
    for (int i = 1; i < n - 1; i++)
      next[i] = 2 * now[i] - before[i] + speed[i] * speed[i] * (now[i - 1] - 2 * now[i] + now[i + 1]);
    next[n / 2] += 0.1 * sin(0.05 * t);
    double error = next[n / 2 + 20] - recorded[t - 1];
    sum += error * error;
  }
  free(u);
  return sum / steps;
}

static int n, steps;
static double *speed, *d_speed, *recorded;

static double primal(void) { return misfit(n, steps, speed, recorded); }

static double gradient(void) {
  __enzyme_autodiff((void *)misfit, enzyme_const, n, enzyme_const, steps, enzyme_dup, speed, d_speed, enzyme_const,
                    recorded);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  n = bench_scaled(2000, 1), steps = bench_size(1000);
  speed = bench_random(n, 0.6, 0.7), d_speed = bench_zeros(n), recorded = bench_random(steps, -1, 1);
  bench_input("speed", speed, d_speed, n);
  return bench_run(primal, gradient);
}
