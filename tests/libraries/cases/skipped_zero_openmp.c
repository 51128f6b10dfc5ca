// Threads skip the entries that are zero, each in its own rows or with an atomic sum.
#include "check.h"

double __enzyme_autodiff(void *, ...);

enum { N = 64 };

static double weighted(const double *x, double scale) {
  double y[N] = {0}, bins[2] = {0}, sum = 0;
#pragma omp parallel for
  for (int i = 0; i < N; i++) {
    if (x[i] == 0) continue;
    y[i] += i * x[i];
#pragma omp atomic
    bins[i % 2] += 2 * x[i];
  }
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < N; i++) sum += scale == 1 ? y[i] : scale * y[i];
  return sum + bins[0] + 3 * bins[1];
}

int main(void) {
  double x[N], dx[N] = {0}, sum = 0;
  for (int i = 0; i < N; i++) x[i] = i % 3, sum += i * x[i];
  CHECK(__enzyme_autodiff((void *)weighted, x, dx, 1.0), sum);
  for (int i = 0; i < N; i++) CHECK(dx[i], i + (i % 2 ? 6 : 2));
  return check_done();
}
