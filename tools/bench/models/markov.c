// Log-likelihood of a hidden Markov model by the scaled forward algorithm.
#include "bench.h"

double __enzyme_autodiff(void *, ...);

static double log_likelihood(int states, int symbols, const double *move, const double *emit, int n, const int *seen) {
  double *belief = malloc(states * sizeof(double)), *next = malloc(states * sizeof(double)), total = 0;
  for (int i = 0; i < states; i++) belief[i] = 1.0 / states;
  for (int t = 0; t < n; t++) {
    double scale = 0;
    for (int j = 0; j < states; j++) {
      double sum = 0;
      for (int i = 0; i < states; i++) sum += belief[i] * move[i * states + j];
      next[j] = sum * emit[j * symbols + seen[t]];
      scale += next[j];
    }
    for (int j = 0; j < states; j++) belief[j] = next[j] / scale;
    total += log(scale);
  }
  free(belief), free(next);
  return total / n;
}

static int states, symbols, n, *seen;
static double *move, *d_move, *emit, *d_emit;

static double primal(void) { return log_likelihood(states, symbols, move, emit, n, seen); }

static double gradient(void) {
  return __enzyme_autodiff((void *)log_likelihood, enzyme_primal_return, enzyme_const, states, enzyme_const, symbols,
                           enzyme_dup, move, d_move, enzyme_dup, emit, d_emit, enzyme_const, n, enzyme_const, seen);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  states = bench_size(24), symbols = bench_size(10), n = bench_scaled(12000, 1);
  move = bench_random(states * states, 0.1, 1), d_move = bench_zeros(states * states);
  emit = bench_random(states * symbols, 0.1, 1), d_emit = bench_zeros(states * symbols);
  seen = bench_alloc(n, sizeof(int));
  for (int t = 0; t < n; t++) seen[t] = bench_uniform(0, symbols);
  bench_input("move", move, d_move, states * states);
  bench_input("emit", emit, d_emit, states * symbols);
  return bench_run(primal, gradient);
}
