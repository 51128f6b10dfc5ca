/* The threads of a team trace one pattern together. */
#include "sparse_check.h"

enum { N = 60 };

static void model(const double *x, double *y, void *data) {
  double total = 0;
#pragma omp parallel for num_threads(3) schedule(dynamic, 2) reduction(+ : total)
  for (int i = 0; i < N - 2; i++) {
    y[i] = x[i] * sin(x[i + 1 + (int)x[i] / 4]);
    if (i % 20 == 0) total += x[i] * x[i];
    if (i % 25 == 1) {
#pragma omp atomic
      y[N - 2] += exp(x[i]);
    }
  }
  y[N - 1] = total;
}

int main(void) {
  double x[N];
  EnzymeSparse *s = enzyme_sparse_jacobian(model, N, N);
  fill(x, N, 0), enzyme_sparse_cover(s, x, NULL);
  REQUIRE(s->count == 2 * (N - 2) + 3 + 3 && is_jacobian(s, model, x, NULL));
  x[31] = 5;
  REQUIRE(is_reported(s, x, NULL) && s->missing_row == 31 && s->missing_column == 33);
  enzyme_sparse_free(s);
  puts("ok");
}
