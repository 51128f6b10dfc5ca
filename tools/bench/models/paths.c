// The price of an option on an average, by Monte Carlo paths under a volatility that depends on time and level.
#include "bench.h"

double __enzyme_autodiff(void *, ...);

static double price(int steps, const double *volatility, const double *market, int paths, const double *noise) {
  double dt = 1.0 / steps, total = 0;
  for (int p = 0; p < paths; p++) {
    double level = market[0], average = 0;
    for (int t = 0; t < steps; t++) {
      double sigma = volatility[t] * (1 + 0.5 / (1 + level * level));
      level *= exp((market[1] - 0.5 * sigma * sigma) * dt + sigma * sqrt(dt) * noise[p * steps + t]);
      average += level * dt;
    }
    total += log1p(exp(10 * (average - 1))) / 10;
  }
  return exp(-market[1]) * total / paths;
}

static int steps, paths;
static double *volatility, *d_volatility, market[2] = {1, 0.03}, d_market[2], *noise;

static double primal(void) { return price(steps, volatility, market, paths, noise); }

static double gradient(void) {
  return __enzyme_autodiff((void *)price, enzyme_primal_return, enzyme_const, steps, enzyme_dup, volatility,
                           d_volatility, enzyme_dup, market, d_market, enzyme_const, paths, enzyme_const, noise);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  steps = bench_size(50), paths = bench_scaled(4000, 1);
  volatility = bench_random(steps, 0.15, 0.3), d_volatility = bench_zeros(steps);
  noise = bench_random((size_t)paths * steps, -1.7, 1.7);
  bench_input("volatility", volatility, d_volatility, steps);
  bench_input("market", market, d_market, 2);
  return bench_run(primal, gradient);
}
