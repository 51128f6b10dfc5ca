// A Hessian-vector product of the k-means cost, as the gradient of a directional derivative.
#include "bench.h"

void __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

static int k, d, n;
static double *centres, *d_centres, *direction, *points;

static double cost(int k, int d, const double *centres, int n, const double *points) {
  double total = 0;
  for (int p = 0; p < n; p++) {
    double nearest = INFINITY;
    for (int c = 0; c < k; c++) {
      double distance = 0;
      for (int i = 0; i < d; i++) {
        double gap = points[p * d + i] - centres[c * d + i];
        distance += gap * gap;
      }
      if (distance < nearest) nearest = distance;
    }
    total += nearest;
  }
  return total;
}

static double slope(int k, int d, const double *centres, const double *along, int n, const double *points) {
  return __enzyme_fwddiff((void *)cost, enzyme_const, k, enzyme_const, d, enzyme_dup, centres, along, enzyme_const, n,
                          enzyme_const, points);
}

static double primal(void) { return slope(k, d, centres, direction, n, points); }

static double gradient(void) {
  __enzyme_autodiff((void *)slope, enzyme_const, k, enzyme_const, d, enzyme_dup, centres, d_centres, enzyme_const,
                    direction, enzyme_const, n, enzyme_const, points);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  k = bench_size(25), d = bench_size(16), n = bench_scaled(10000, 1);
  centres = bench_random(k * d, -1, 1), d_centres = bench_zeros(k * d), direction = bench_random(k * d, -1, 1);
  // Points lie near their centres, so that no step of the check moves one to another cluster.
  points = bench_random(n * d, -0.1, 0.1);
  for (int i = 0; i < n * d; i++) points[i] += centres[i % (k * d)];
  bench_input("centres", centres, d_centres, k * d);
  return bench_run(primal, gradient);
}
