/* Compares a sparse derivative with central differences, entry by entry, those outside the pattern included. */
#include <enzyme/enzyme.h>
#include <enzyme/sparse.h>
#include <math.h>
#include <stdio.h>

#define REQUIRE(condition)                                                      \
  do {                                                                          \
    if (!(condition)) printf("line %d: %s\n", __LINE__, #condition), exit(1);   \
  } while (0)

enum { MOST = 64 };

static inline int place_of(const EnzymeSparse *s, int row, int column) {
  for (int k = s->starts[row]; k < s->starts[row + 1]; k++)
    if (s->column[k] == column && s->row[k] == row) return k;
  return -1;
}

static inline int is_close(double got, double want, double tolerance, int row, int column) {
  if (fabs(got - want) <= tolerance * (1 + fabs(want))) return 1;
  printf("(%d, %d) is %.12g, not %.12g\n", row, column, got, want);
  return 0;
}

static inline int is_jacobian(EnzymeSparse *s, EnzymeVectorFunction f, const double *x, void *data) {
  double values[MOST * MOST], y[MOST], plain[MOST] = {0}, at[MOST];
  if (enzyme_sparse_evaluate(s, x, data, y, values)) return printf("(%d, %d) is missing\n", s->missing_row, s->missing_column), 0;
  f(x, plain, data);
  for (int i = 0; i < s->rows; i++)
    if (!is_close(y[i], plain[i], 1e-6, i, -1)) return 0;
  for (int j = 0; j < s->columns; j++) {
    double after[MOST] = {0}, before[MOST] = {0}, h = 1e-3;
    memcpy(at, x, s->columns * sizeof *x);
    at[j] = x[j] + h, f(at, after, data), at[j] = x[j] - h, f(at, before, data);
    for (int i = 0, k; i < s->rows; i++)
      if (!is_close((k = place_of(s, i, j)) < 0 ? 0 : values[k], (after[i] - before[i]) / (2 * h), 1e-3, i, j)) return 0;
  }
  return 1;
}

/* `f` is the whole weighted sum. */
static inline int is_hessian(EnzymeSparse *s, EnzymeScalarFunction f, const double *x, void *data) {
  double values[MOST * MOST], at[MOST], h = 1e-4;
  if (enzyme_sparse_evaluate(s, x, data, NULL, values)) return printf("(%d, %d) is missing\n", s->missing_row, s->missing_column), 0;
  for (int k = 0; k < s->count; k++)
    if (s->column[k] > s->row[k]) return 0;
  for (int i = 0; i < s->rows; i++)
    for (int j = 0, k; j <= i; j++) {
      double sum = 0;
      for (int corner = 0; corner < 4; corner++) {
        memcpy(at, x, s->columns * sizeof *x);
        at[i] += corner & 1 ? h : -h, at[j] += corner & 2 ? h : -h;
        sum += (corner == 0 || corner == 3 ? 1 : -1) * f(at, data);
      }
      if (!is_close((k = place_of(s, i, j)) < 0 ? 0 : values[k], sum / (4 * h * h), 1e-4, i, j)) return 0;
    }
  return 1;
}

/* Whether evaluation reports an entry that is not in the pattern, and leaves nothing that could be taken for a value. */
static inline int is_reported(EnzymeSparse *s, const double *x, void *data) {
  double values[MOST * MOST];
  if (enzyme_sparse_evaluate(s, x, data, NULL, values) != ENZYME_SPARSE_OUTSIDE) return 0;
  for (int k = 0; k < s->count; k++)
    if (!isnan(values[k])) return 0;
  return place_of(s, s->missing_row, s->missing_column) < 0;
}

static inline void fill(double *x, int n, double phase) {
  for (int i = 0; i < n; i++) x[i] = 1 + 0.5 * sin(phase + 1.7 * i);
}
