// Log-likelihood of a mixture of Student's t distributions on a line.
#include "bench.h"

double __enzyme_autodiff(void *, ...);

typedef struct {
  double weight, centre, scale;
} Component;

static double log_likelihood(int k, const Component *components, int n, const double *data) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    double density = 0;
    for (int c = 0; c < k; c++) {
      double z = (data[i] - components[c].centre) / components[c].scale;
      density += components[c].weight / components[c].scale * exp(-2.5 * log1p(z * z / 4));
    }
    total += log(density);
  }
  return total / n;
}

static int k, n;
static double *components, *d_components, *data;

static double primal(void) { return log_likelihood(k, (Component *)components, n, data); }

static double gradient(void) {
  return __enzyme_autodiff((void *)log_likelihood, enzyme_primal_return, enzyme_const, k, enzyme_dup, components,
                           d_components, enzyme_const, n, enzyme_const, data);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  k = bench_size(5), n = bench_scaled(50000, 1);
  components = bench_random(3 * k, 0.5, 1.5), d_components = bench_zeros(3 * k), data = bench_random(n, -2, 4);
  bench_input("components", components, d_components, 3 * k);
  return bench_run(primal, gradient);
}
