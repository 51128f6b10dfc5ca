/* Each shape of pattern gets few colours, and the right values. */
#include "sparse_check.h"

enum { N = 40 };

static void tridiagonal(const double *u, double *r, void *data) {
  int n = *(int *)data;
  for (int i = 0; i < n; i++) r[i] = (i ? u[i - 1] : 0) - 2 * u[i] + (i + 1 < n ? u[i + 1] : 0) + exp(u[i]);
}

/* The entries of `data` are pairs of a row and a column; a row of -1 ends them. */
static void listed(const double *x, double *y, void *data) {
  for (const int *entry = data; entry[0] >= 0; entry += 2) y[entry[0]] += sin(x[entry[1]] + entry[0]);
}

static double pairs(const double *x, void *data) {
  double sum = 0;
  for (const int *entry = data; entry[0] >= 0; entry += 2) sum += sin(x[entry[0]] + 2 * x[entry[1]]);
  return sum;
}

static int entries[2 * MOST * MOST + 1], used;
static void clear(void) { entries[used = 0] = -1; }
static void put(int row, int column) { entries[used++] = row, entries[used++] = column, entries[used] = -1; }

static int below(int limit) {
  static unsigned state = 1;
  return (state = state * 1664525 + 1013904223) / 65536 % limit;
}

static void check_jacobian(int n, int m, int column_colours, int row_colours) {
  double x[MOST];
  EnzymeSparse *s = enzyme_sparse_jacobian(listed, n, m);
  fill(x, n, 0), enzyme_sparse_cover(s, x, entries);
  REQUIRE(column_colours < 0 || (s->column_colours == column_colours && s->row_colours == row_colours));
  for (int again = 0; again < 2; again++) {
    fill(x, n, again);
    REQUIRE(is_jacobian(s, listed, x, entries));
  }
  enzyme_sparse_free(s);
}

static void check_hessian(int n, int most_colours) {
  double x[MOST];
  EnzymeSparse *s = enzyme_sparse_hessian(pairs, n);
  fill(x, n, 0), enzyme_sparse_cover(s, x, entries);
  REQUIRE(s->column_colours <= most_colours && is_hessian(s, pairs, x, entries));
  enzyme_sparse_free(s);
}

int main(void) {
  int n = N;
  double x[N];
  EnzymeSparse *s = enzyme_sparse_jacobian(tridiagonal, n, n);
  fill(x, n, 0), enzyme_sparse_cover(s, x, &n);
  REQUIRE(s->count == 3 * n - 2 && s->column_colours == 3 && s->row_colours == 0 && is_jacobian(s, tridiagonal, x, &n));
  enzyme_sparse_free(s);
  REQUIRE(enzyme_sparse_jacobian(tridiagonal, (size_t)-1, 1) == NULL);

  clear(), check_jacobian(0, 0, 0, 0), check_jacobian(3, 0, 0, 0), check_jacobian(3, 2, 0, 0), check_hessian(3, 0);
  for (int j = 0; j < N; j++) put(0, j), put(1 + j % 2, j / 2);
  check_jacobian(N, 3, 0, 3); /* long rows */
  clear();
  for (int i = 0; i < N; i++) put(i, i), put(i, 0);
  check_jacobian(N, N, 2, 0), check_hessian(N, 2); /* a long column; an arrow */
  for (int j = 0; j < N; j++) put(N - 1, j);
  check_jacobian(N, N, 2, 1), check_hessian(N, 3); /* both */
  clear();
  for (int i = 1; i < N; i++) put(i, i - 1);
  check_hessian(N, 3);
  clear();
  for (int i = 0; i < 20; i++)
    for (int j = 0; j < 20; j++) put(i, j);
  check_jacobian(20, 20, 20, 0), check_hessian(20, 20); /* dense */

  for (int trial = 0; trial < 60; trial++) {
    int rows = 1 + below(N), columns = 1 + below(N);
    clear();
    for (int k = below(100); k > 0; k--) put(below(rows), below(columns));
    for (int hubs = below(3), hub = below(rows); hubs > 0; hubs--, hub = below(rows))
      for (int j = 0; j < columns; j++)
        if (below(8)) put(hub, j);
    check_jacobian(columns, rows, -1, -1);
    if (trial % 2) check_hessian(N, N);
  }
  puts("ok");
}
