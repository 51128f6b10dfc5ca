/* A dense Jacobian through a solve, in each mode, whose solver takes a dense or a sparse Jacobian itself. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>
#include <enzyme/sparse.h>

#include "check.h"

enum { N = 6 };

typedef struct {
  const double *p;
  EnzymeSparse *sparse;
} Data;

static void residual(const double *x, double *r, void *data) {
  for (int i = 0; i < N; i++) r[i] = x[i] * x[i] - ((Data *)data)->p[i] - (i ? x[i - 1] : 0);
}

/* The Jacobian has its diagonal, and -1 below that. */
static void newton(double *x, Data *data) {
  for (int k = 0; k < 12; k++) {
    double r[N], entries[N * N], step = 0;
    if (!data->sparse) enzyme_jacobian(residual, x, N, r, N, entries, data);
    else if (enzyme_sparse_evaluate(data->sparse, x, data, r, entries)) abort();
    for (int i = 0; i < N; i++) x[i] -= step = (r[i] + step) / entries[data->sparse ? 2 * i : i * (N + 1)];
  }
}

static void solution(const double *p, double *x, void *sparse) {
  Data data = {p, sparse};
  for (int i = 0; i < N; i++) x[i] = 3;
  __enzyme_solve(residual, newton, x, N, &data, 1e-12);
}

static void last(const double *p, double *y, void *sparse) {
  double x[N];
  solution(p, x, sparse), *y = x[N - 1];
}

int main(void) {
  double p[N] = {4, 2, 2, 2, 2, 2}, x[N], whole[N * N], row[N];
  EnzymeSparse *sparse = enzyme_sparse_jacobian(residual, N, N);
  enzyme_sparse_cover(sparse, p, &(Data){p});
  for (int is_sparse = 0; is_sparse < 2; is_sparse++) {
    enzyme_jacobian(solution, p, N, x, N, whole, is_sparse ? sparse : NULL);
    enzyme_jacobian(last, p, N, x, 1, row, is_sparse ? sparse : NULL);
    for (int i = 0; i < N; i++) {
      for (int j = 0; j < N; j++) CHECK(whole[i * N + j], j > i ? 0 : pow(0.25, 1 + i - j));
      CHECK(row[i], pow(0.25, N - i));
    }
  }
  enzyme_sparse_free(sparse);
  return check_done();
}
