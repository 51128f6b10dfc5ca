// One head of causal softmax attention, and a squared error on its output.
#include <algorithm>
#include <vector>

#include "bench.h"

void __enzyme_autodiff(void *, ...);

template <typename T> T loss(int n, int d, const T *query, const T *key, const T *value, const double *wanted) {
  std::vector<T> score(n), mixed(d);
  T total = 0;
  for (int i = 0; i < n; i++) {
    T largest = -1e30, sum = 0;
    for (int j = 0; j <= i; j++) {
      T dot = 0;
      for (int k = 0; k < d; k++) dot += query[i * d + k] * key[j * d + k];
      score[j] = dot / sqrt(d);
      largest = std::max(largest, score[j]);
    }
    for (int j = 0; j <= i; j++) sum += score[j] = exp(score[j] - largest);
    std::fill(mixed.begin(), mixed.end(), T(0));
    for (int j = 0; j <= i; j++)
      for (int k = 0; k < d; k++) mixed[k] += score[j] / sum * value[j * d + k];
    for (int k = 0; k < d; k++) total += (mixed[k] - wanted[i * d + k]) * (mixed[k] - wanted[i * d + k]);
  }
  return total / n;
}

static int n, d;
static double *inputs[3], *shadows[3], *wanted;

static double primal() { return loss(n, d, inputs[0], inputs[1], inputs[2], wanted); }

static double gradient() {
  __enzyme_autodiff((void *)loss<double>, enzyme_const, n, enzyme_const, d, enzyme_dup, inputs[0], shadows[0],
                    enzyme_dup, inputs[1], shadows[1], enzyme_dup, inputs[2], shadows[2], enzyme_const, wanted);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  n = bench_scaled(384, 2), d = bench_size(48), wanted = bench_random(n * d, -1, 1);
  const char *names[] = {"query", "key", "value"};
  for (int k = 0; k < 3; k++) {
    inputs[k] = bench_random(n * d, -1, 1), shadows[k] = bench_zeros(n * d);
    bench_input(names[k], inputs[k], shadows[k], n * d);
  }
  return bench_run(primal, gradient);
}
