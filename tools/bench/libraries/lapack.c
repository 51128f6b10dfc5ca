// A solve or a decomposition of order 500, whose matrix has a gradient. The variable ROUTINE chooses which.
#include <lapacke.h>

#include "bench.h"

double __enzyme_autodiff(void *, ...);

enum { GESV, POSV, GETRS, GELS, SYEVD, EIGENVALUES, GESDD, ROUTINES };
static const char *const NAMES[] = {"gesv", "posv", "getrf+getrs", "gels", "syevd", "syevd-values", "gesdd"};

static double objective(int routine, int n, const double *matrix, const double *weights) {
  double *a = malloc(n * n * sizeof *a), *u = malloc(n * n * sizeof *u), *x = malloc(n * sizeof *x), sum = 0;
  int *pivots = malloc(n * sizeof *pivots);
  memcpy(a, matrix, n * n * sizeof *a), memcpy(x, weights, n * sizeof *x);
  switch (routine) {
  case GESV: LAPACKE_dgesv(LAPACK_COL_MAJOR, n, 1, a, n, pivots, x, n); break;
  case POSV: LAPACKE_dposv(LAPACK_COL_MAJOR, 'L', n, 1, a, n, x, n); break;
  case GETRS:
    LAPACKE_dgetrf(LAPACK_COL_MAJOR, n, n, a, n, pivots);
    LAPACKE_dgetrs(LAPACK_COL_MAJOR, 'N', n, 1, a, n, pivots, x, n);
    break;
  case GELS: LAPACKE_dgels(LAPACK_COL_MAJOR, 'N', n, n, 1, a, n, x, n); break;
  case SYEVD: LAPACKE_dsyevd(LAPACK_COL_MAJOR, 'V', 'L', n, a, n, x); break;
  case EIGENVALUES: LAPACKE_dsyevd(LAPACK_COL_MAJOR, 'N', 'L', n, a, n, x); break;
  case GESDD: LAPACKE_dgesdd(LAPACK_COL_MAJOR, 'O', n, n, a, n, x, NULL, n, u, n);
  }
  for (int i = 0; i < n; i++) sum += x[i] * x[i] * weights[i];
  for (int j = 0; (routine == SYEVD || routine == GESDD) && j < n; j++)
    for (int i = 0; i < n; i++) sum += a[i + j * n] * a[i + j * n] * weights[i] * x[j];
  free(a), free(u), free(x), free(pivots);
  return sum;
}

static int routine, n;
static double *matrix, *d_matrix, *weights;

static double primal(void) { return objective(routine, n, matrix, weights); }

static double gradient(void) {
  return __enzyme_autodiff((void *)objective, enzyme_primal_return, enzyme_const, routine, enzyme_const, n, enzyme_dup,
                           matrix, d_matrix, enzyme_const, weights);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  const char *name = getenv("ROUTINE");
  while (name && routine < ROUTINES && strcmp(name, NAMES[routine])) routine++;
  if (routine == ROUTINES) bench_fail("ROUTINE is none of those in lapack.c");
  n = bench_scaled(500, 3);
  matrix = bench_random(n * n, -0.1, 0.1), d_matrix = bench_zeros(n * n), weights = bench_random(n, 1, 2);
  for (int i = 0; i < n; i++) matrix[i + i * n] += 4 + i * 0.5;
  bench_input("matrix", matrix, d_matrix, n * n);
  return bench_run(primal, gradient);
}
