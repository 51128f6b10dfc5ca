/* An optimiser inside an objective: each observation is smoothed by a few steps of gradient descent, and the objective
 * says how well the penalty's parameters did. The including file chooses the mode of each derivative. */
#include "bench.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

enum { PARAMETERS = 3, DESCENT_STEPS = 12 };

static double loss(double z, double observed, double weight, double centre, double width) {
  double offset = z - centre;
  return 0.5 * (z - observed) * (z - observed) + weight * sqrt(width + offset * offset);
}

static double slope(double z, double observed, const double *p) {
#if INNER_FORWARD
  return __enzyme_fwddiff((void *)loss, z, 1.0, enzyme_const, observed, enzyme_const, p[0], enzyme_const, p[1],
                          enzyme_const, p[2]);
#else
  return __enzyme_autodiff((void *)loss, z, enzyme_const, observed, enzyme_const, p[0], enzyme_const, p[1],
                           enzyme_const, p[2]);
#endif
}

static double misfit(const double *p, const double *observed, const double *truth, int n) {
  double total = 0;
  for (int i = 0; i < n; i++) {
    double z = observed[i];
    for (int step = 0; step < DESCENT_STEPS; step++) z -= 0.3 * slope(z, observed[i], p);
    total += (z - truth[i]) * (z - truth[i]);
  }
  return total / n;
}

static int n;
static double parameters[PARAMETERS] = {0.6, 0.2, 0.8}, d_parameters[PARAMETERS], *observed, *truth;

static double primal(void) { return misfit(parameters, observed, truth, n); }

static double gradient(void) {
#if OUTER_FORWARD
  for (int k = 0; k < PARAMETERS; k++) {
    double direction[PARAMETERS] = {0};
    direction[k] = 1;
    d_parameters[k] += __enzyme_fwddiff((void *)misfit, enzyme_dup, parameters, direction, enzyme_const, observed,
                                        enzyme_const, truth, enzyme_const, n);
  }
  return BENCH_NO_VALUE;
#else
  return __enzyme_autodiff((void *)misfit, enzyme_primal_return, enzyme_dup, parameters, d_parameters, enzyme_const,
                           observed, enzyme_const, truth, enzyme_const, n);
#endif
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  n = bench_scaled(20000, 1);
  observed = bench_random(n, -2, 2), truth = bench_random(n, -1, 1);
  bench_input("parameters", parameters, d_parameters, PARAMETERS);
  return bench_run(primal, gradient);
}
