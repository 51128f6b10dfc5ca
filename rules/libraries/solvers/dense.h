/* Elimination with row interchanges, on a matrix that is first scaled so that its units do not decide a pivot. */

typedef struct {
  long n;
  int is_singular;
  double *rows, *columns; /* the scales */
  long *pivots;
  double entries[];
} Dense;

HELPER Dense *new_dense(long n) {
  Dense *a = workspace(sizeof(Dense) + (n * n + 2 * n) * sizeof(double) + n * sizeof(long));
  a->n = n, a->rows = a->entries + n * n, a->columns = a->rows + n, a->pivots = (long *)(a->columns + n);
  return a;
}

/* Divides n entries by the largest, and returns that. */
SHARED double normalise(long n, double *entries, long stride) {
  double most = 0;
  for (long i = 0; i < n; i++) most = __builtin_fmax(most, __builtin_fabs(entries[i * stride]));
  for (long i = 0; i < n; i++) entries[i * stride] /= most;
  return most;
}

/* A pivot that is no larger than the rounding of the entries counts as zero. */
SHARED void factorise(Dense *a, double epsilon) {
  long n = a->n;
  double *entries = a->entries;
  for (long i = 0; i < n; i++) a->rows[i] = normalise(n, entries + i * n, 1);
  for (long j = 0; j < n; j++) a->columns[j] = normalise(n, entries + j, n);
  /* A line of zeros, or an entry that is not finite, has left a NaN. */
  if ((a->is_singular = __builtin_isnan(largest(n * n, sizeof(double), entries)))) return;
  for (long k = 0; k < n; k++) {
    long best = k;
    for (long i = k + 1; i < n; i++)
      if (__builtin_fabs(entries[i * n + k]) > __builtin_fabs(entries[best * n + k])) best = i;
    double *row = entries + k * n, *other = entries + (a->pivots[k] = best) * n;
    for (long j = 0; best != k && j < n; j++) SWAP(row[j], other[j]);
    if ((a->is_singular = !(__builtin_fabs(row[k]) > 4 * epsilon + 2 * n * __DBL_EPSILON__))) return;
    for (long i = k + 1; i < n; i++) {
      double *below = entries + i * n, factor = below[k] /= row[k];
      if (factor != 0) add_times(n - k - 1, -factor, row + k + 1, below + k + 1);
    }
  }
}

SHARED void solve_dense(const Dense *a, int transposed, double *b) {
  long n = a->n;
  const double *entries = a->entries;
  for (long i = 0; i < n; i++) b[i] /= (transposed ? a->columns : a->rows)[i];
  if (transposed) {
    for (long i = 0; i < n; i++) add_times(n - i - 1, -(b[i] /= entries[i * n + i]), entries + i * n + i + 1, b + i + 1);
    for (long i = n - 1; i >= 0; i--) add_times(i, -b[i], entries + i * n, b);
    for (long i = n - 1; i >= 0; i--) SWAP(b[i], b[a->pivots[i]]);
  } else {
    for (long i = 0; i < n; i++) SWAP(b[i], b[a->pivots[i]]);
    for (long i = 0; i < n; i++) b[i] -= dot(i, entries + i * n, b);
    for (long i = n - 1; i >= 0; i--)
      b[i] = (b[i] - dot(n - i - 1, entries + i * n + i + 1, b + i + 1)) / entries[i * n + i];
  }
  for (long i = 0; i < n; i++) b[i] /= (transposed ? a->rows : a->columns)[i];
}
