// Logistic regression in one `parallel for`. Every iteration reads all the weights, so all add to the same shadows.
#include "bench.h"

double __enzyme_autodiff(void *, ...);

static double loss(int samples, int features, const double *weights, const double *data, const double *labels) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < samples; i++) {
    double margin = 0;
    for (int j = 0; j < features; j++) margin += weights[j] * data[i * features + j];
    sum += log1p(exp(-labels[i] * margin));
  }
  return sum;
}

static int samples, features;
static double *weights, *d_weights, *data, *labels;

static double primal(void) { return loss(samples, features, weights, data, labels); }

static double gradient(void) {
  return __enzyme_autodiff((void *)loss, enzyme_primal_return, enzyme_const, samples, enzyme_const, features, enzyme_dup,
                           weights, d_weights, enzyme_const, data, enzyme_const, labels);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  samples = bench_scaled(100000, 1), features = bench_size(32);
  weights = bench_random(features, -1, 1), d_weights = bench_zeros(features);
  data = bench_random(samples * features, -1, 1), labels = bench_random(samples, -1, 1);
  bench_input("weights", weights, d_weights, features);
  return bench_run(primal, gradient);
}
