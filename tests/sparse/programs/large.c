/* Sums over all inputs, and long loops. Were tracing or colouring quadratic, this would not end in time or memory. */
#include <sys/resource.h>

#include "sparse_check.h"

enum { N = 200000, FEW = 100, STEPS = 300000 };

/* Each output but the last has two inputs. The last is a running log-sum-exp, whose unions use each set twice. */
static void model(const double *x, double *y, void *data) {
  if (data) {
    double state = 0;
    for (int t = 0; t < STEPS; t++) state += x[t % FEW], y[t / 100] = state;
    return;
  }
  double largest = x[0], sum = 1;
  for (int i = 1; i < N; i++) {
    double next = fmax(largest, x[i]);
    sum = sum * exp(largest - next) + exp(x[i] - next), largest = next;
    y[i - 1] = x[i] * x[0];
  }
  y[N - 1] = largest + log(sum);
}

static double arrow(const double *x, void *data) {
  double sum = 0;
  for (int i = 1; i < N; i++) sum += x[0] * x[i] * x[i];
  return sum;
}

static double x[N], y[N], values[3 * N];

int main(void) {
  fill(x, N, 0);
  EnzymeSparse *s = enzyme_sparse_jacobian(model, N, N);
  enzyme_sparse_cover(s, x, NULL);
  REQUIRE(s->count == 3 * N - 2 && s->column_colours == 2 && s->row_colours == 1);
  REQUIRE(enzyme_sparse_evaluate(s, x, NULL, y, values) == ENZYME_SPARSE_OK);
  for (int k = 0; k < s->count; k++) {
    int i = s->row[k], j = s->column[k];
    REQUIRE(is_close(i == N - 1 ? N * values[k] : values[k], i == N - 1 ? N * exp(x[j] - y[i]) : j ? x[0] : x[i + 1], 1e-9, i, j));
  }
  enzyme_sparse_free(s);

  s = enzyme_sparse_jacobian(model, FEW, STEPS / 100);
  enzyme_sparse_cover(s, x, x);
  REQUIRE(s->count == STEPS && enzyme_sparse_evaluate(s, x, x, NULL, values) == ENZYME_SPARSE_OK);
  for (int k = 0; k < s->count; k++) REQUIRE(values[k] == s->row[k] + 1);
  enzyme_sparse_free(s);

  s = enzyme_sparse_hessian(arrow, N);
  enzyme_sparse_cover(s, x, NULL);
  REQUIRE(s->count == 2 * (N - 1) && s->column_colours == 2 && !enzyme_sparse_evaluate(s, x, NULL, NULL, values));
  for (int k = 0; k < s->count; k++) REQUIRE(is_close(values[k], 2 * x[s->column[k] ? 0 : s->row[k]], 1e-12, k, -1));
  enzyme_sparse_free(s);

  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  REQUIRE(usage.ru_maxrss < 300000);
  puts("ok");
}
