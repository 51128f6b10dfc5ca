/* Weights that are zero, and kinks, leave the pattern of a Lagrangian as it is. An index that changes is reported. */
#include "sparse_check.h"

enum { N = 9, M = 8 };
static double weight = 1, multipliers[M];

static double cost(const double *x, void *data) {
  double sum = 0;
  for (int i = 0; i + 1 < N; i++) sum += fmax(x[i] * x[i], x[i + 1] * x[i + 1] * x[i + 1]);
  return sum + x[2] * sin(x[2 + (int)x[0] / 6 * 5]);
}

static void defects(const double *x, double *c, void *data) {
  for (int i = 0; i < M; i++) c[i] = x[i + 1] - x[i] - *(double *)data * sin(x[i] * x[N - 1]);
}

static double weighted(const double *x, void *data) {
  double c[M], sum = weight * cost(x, data);
  defects(x, c, data);
  for (int i = 0; i < M; i++) sum += multipliers[i] * c[i];
  return sum;
}

int main(void) {
  double x[N] = {0}, step = 0.1, gradient[N], values[N * N];
  EnzymeSparse *s = enzyme_sparse_lagrangian(cost, defects, N, M);
  enzyme_sparse_weigh(s, 0, multipliers), enzyme_sparse_cover(s, x, &step);
  REQUIRE(s->count == N + M && s->column_colours == 2);
  for (int trial = 0; trial < 3; trial++) {
    fill(x, N, trial + 0.3), fill(multipliers, M, trial), weight = trial;
    enzyme_sparse_weigh(s, weight, multipliers);
    REQUIRE(is_hessian(s, weighted, x, &step));
  }
  REQUIRE(enzyme_sparse_evaluate(s, x, &step, gradient, values) == ENZYME_SPARSE_OK);
  x[4] += 1e-5;
  double after = weighted(x, &step);
  x[4] -= 2e-5;
  REQUIRE(is_close(gradient[4], (after - weighted(x, &step)) / 2e-5, 1e-6, 4, -1));
  x[0] = 6.5;
  REQUIRE(is_reported(s, x, &step) && s->missing_row == 7 && s->missing_column == 2);
  REQUIRE(enzyme_sparse_add(s, 1, &s->missing_column, &s->missing_row) == ENZYME_SPARSE_OK);
  REQUIRE(is_hessian(s, weighted, x, &step));
  enzyme_sparse_free(s);
  puts("ok");
}
