// A cascade of second-order recursive filters, fitted to a recorded signal.
#include "bench.h"

void __enzyme_autodiff(void *, ...);

enum { MOST_STAGES = 16 };

static double misfit(int stages, const double *taps, int n, const double *input, const double *wanted) {
  double first[MOST_STAGES] = {0}, second[MOST_STAGES] = {0}, sum = 0;
  for (int t = 0; t < n; t++) {
    double x = input[t];
    for (int s = 0; s < stages; s++) {
      const double *c = taps + 5 * s;
      double y = (1 + c[0]) * x + first[s];
      first[s] = c[1] * x - c[3] * y + second[s];
      second[s] = c[2] * x - c[4] * y;
      x = y;
    }
    sum += (x - wanted[t]) * (x - wanted[t]);
  }
  return sum / n;
}

static int stages, n;
static double *taps, *d_taps, *input, *wanted;

static double primal(void) { return misfit(stages, taps, n, input, wanted); }

static double gradient(void) {
  __enzyme_autodiff((void *)misfit, enzyme_const, stages, enzyme_dup, taps, d_taps, enzyme_const, n, enzyme_const,
                    input, enzyme_const, wanted);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  stages = bench_size(6), n = bench_scaled(200000, 1);
  taps = bench_random(5 * stages, -0.3, 0.3), d_taps = bench_zeros(5 * stages);
  input = bench_random(n, -1, 1), wanted = bench_random(n, -1, 1);
  bench_input("taps", taps, d_taps, 5 * stages);
  return bench_run(primal, gradient);
}
