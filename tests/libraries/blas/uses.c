// BLAS and LAPACK in second derivatives, in split mode, on constant memory, and after a failed factorisation.
#include <cblas.h>
#include <string.h>

#include "check.h"

extern int enzyme_const, enzyme_dup;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);
void dgesv_(int *n, int *columns, double *a, int *lda, int *pivots, double *b, int *ldb, int *info);
void dpotrf_(char *half, int *n, double *a, int *lda, int *info);

enum { N = 3, SIZE = N * N };

static void solve(double *a, double *b) {
  int n = N, one = 1, pivots[N], info;
  dgesv_(&n, &one, a, &n, pivots, b, &n, &info);
}

/* beta is zero at the point of the test, and yet has a second derivative. */
static double chained(const double *x) {
  double a[SIZE], b[N];
  memcpy(a, x, sizeof a);
  cblas_dcopy(N, x, N, b, 1);
  cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, N, N, N, x[1], x, N, x, N, x[2], a, N);
  solve(a, b);
  return cblas_dnrm2(N, b, 1) * cblas_ddot(N, b, 1, x, 2);
}

static void gradient(const double *x, double *g) { __enzyme_autodiff((void *)chained, enzyme_dup, x, g); }

static double gradient_entry(const double *x, int i) {
  double g[SIZE] = {0};
  gradient(x, g);
  return g[i];
}

static void product(const double *x, double *y) { cblas_dgemv(CblasColMajor, CblasNoTrans, N, N, 1, x, N, x, 1, 0, y, 1); }

static double with_constant_matrix(double *a, double *b) {
  solve(a, b);
  return b[0];
}

static double overwritten(const double *constants, double *y) {
  cblas_dcopy(N, constants, 1, y, 1);
  return y[0] * y[N];
}

static double with_jitter(const double *x) {
  double a[SIZE];
  int n = N, info = 1;
  for (double jitter = 0; info; jitter += 4) {
    for (int i = 0; i < SIZE; i++) a[i] = x[i] + jitter * (i % (N + 1) == 0);
    dpotrf_("L", &n, a, &n, &info);
  }
  return a[SIZE - 1];
}

int main(void) {
  double x[SIZE] = {2, 0.7, 0, -0.4, -1.5, 0.3, 0.2, 0.9, 1.8}, want;

  double along[SIZE] = {[2] = 1}, g[SIZE] = {0}, column[SIZE] = {0}, seed[SIZE] = {[2] = 1}, row[SIZE] = {0};
  __enzyme_fwddiff((void *)gradient, enzyme_dup, x, along, enzyme_dup, g, column);
  memset(g, 0, sizeof g);
  __enzyme_autodiff((void *)gradient, enzyme_dup, x, row, enzyme_dup, g, seed);
  for (int i = 0; i < SIZE; i++) {
    CENTRAL_DIFFERENCE(want, chained(x), x[i]);
    CHECK_NEAR(gradient_entry(x, i), want);
    CENTRAL_DIFFERENCE(want, gradient_entry(x, i), x[2]);
    CHECK_NEAR(column[i], want);
    CHECK_NEAR(row[i], want);
  }

  double copy[SIZE], d_copy[SIZE] = {0}, y[N + 1], d_y[N + 1] = {1};
  memcpy(copy, x, sizeof x);
  void *tape = __enzyme_augmentfwd((void *)product, enzyme_dup, copy, d_copy, enzyme_dup, y, d_y);
  memset(copy, 0, sizeof copy);
  __enzyme_reverse((void *)product, enzyme_dup, copy, d_copy, enzyme_dup, y, d_y, tape);
  CHECK(d_copy[0], 2 * x[0]);
  CHECK(d_copy[1], x[N]);
  CHECK(d_copy[N], x[1]);

  double triangular[SIZE] = {2, 0, 0, 1, 4, 0, 0, 0, 1}, b[N] = {1, 2, 3}, d_b[N] = {0};
  __enzyme_autodiff((void *)with_constant_matrix, enzyme_const, triangular, enzyme_dup, b, d_b);
  CHECK(d_b[0], 0.5);
  CHECK(d_b[1], -0.125);

  y[N] = 5, d_y[0] = 0;
  __enzyme_autodiff((void *)overwritten, enzyme_const, x, enzyme_dup, y, d_y);
  CHECK(d_y[0], 0);
  CHECK(d_y[N], x[0]);

  memset(g, 0, sizeof g);
  __enzyme_autodiff((void *)with_jitter, enzyme_dup, x, g);
  for (int i = 0; i < SIZE; i++) {
    CENTRAL_DIFFERENCE(want, with_jitter(x), x[i]);
    CHECK_NEAR(g[i], want);
  }
  return check_done();
}
