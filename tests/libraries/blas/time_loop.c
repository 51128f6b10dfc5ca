// A long loop over BLAS, LAPACK and a custom rule, whose tape would not fit. The state's shadow lies in its gaps.
#include <cblas.h>
#include <math.h>
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
void enzyme_py_limit_tapes(size_t bytes);
void dgesv_(int *n, int *columns, double *a, int *lda, int *pivots, double *b, int *ldb, int *info);

enum { N = 6, STEPS = 4000 };

typedef struct {
  void *tape;
  double value;
} Kept;
__attribute__((noinline)) double soft(double x) { return x / sqrt(1 + x * x); }
Kept soft_forward(double x) { return (Kept){NULL, soft(x)}; }
double soft_reverse(double x, double seed, void *tape) { return seed * pow(1 + x * x, -1.5); }
void *__enzyme_register_gradient_soft[] = {soft, soft_forward, soft_reverse};

static double simulate(const double *a, double *u, int steps) {
  double total = 0, rate[N], system[N * N];
  int n = N, one = 1, pivots[N], info;
  for (int t = 0; t < steps; t++) {
    cblas_dgemv(CblasColMajor, CblasNoTrans, N, N, 1, a, N, u, 2, 0, rate, 1);
    for (int i = 0; i < N * N; i++) system[i] = (i % (N + 1) == 0) + 0.01 * a[i] * u[0];
    dgesv_(&n, &one, system, &n, pivots, rate, &n, &info);
    cblas_daxpy(N, 1e-3, rate, 1, u, 2);
    total += soft(cblas_ddot(N, u, 2, rate, 1));
  }
  cblas_dscal(N, 2, u, 2);
  return total + u[2];
}

static double a[N * N], u[2 * N];

static double plain(double first) {
  for (int i = 0; i < N; i++) u[2 * i] = i ? 0.1 * i : first, u[2 * i + 1] = 0;
  double copy[2 * N];
  return simulate(a, memcpy(copy, u, sizeof u), STEPS);
}

int main(void) {
  double d_a[N * N] = {0}, first = 0.7, by_entry, by_state;
  for (int i = 0; i < N * N; i++) a[i] = 0.4 * sin(i * i + 1.0);
  CENTRAL_DIFFERENCE(by_entry, plain(first), a[7]);
  CENTRAL_DIFFERENCE(by_state, plain(first), first);
  plain(first);
  enzyme_py_limit_tapes(512 << 10);
  __enzyme_autodiff((void *)simulate, a, d_a, u, u + 1, STEPS);
  CHECK_NEAR(d_a[7], by_entry), CHECK_NEAR(u[1], by_state);
  return check_done();
}
