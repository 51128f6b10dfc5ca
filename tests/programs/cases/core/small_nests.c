/* Nests whose outer iterations may run together, and loops whose sums may stay in registers. Each is run on arrays that
   lie apart, and on arrays that overlap so that it must run as written. Values must keep every bit. */
#include "gradient_check.h"

enum { N = 10, SIZE = N * N + 2 * N };
static volatile int length = N, target = N * N + N, pitch = N;

static double weighted(const double *work) {
  double total = 0;
  for (int i = 0; i < SIZE; i++) total += work[i] * (1 + 0.01 * i);
  return total;
}

/* The matrix comes first, then the vector `v`. The result `y` may start anywhere. */
#define NEST(name, body)                                                                                               \
  static double name(const double *x) {                                                                                \
    int n = length, p = pitch;                                                                                         \
    double a[SIZE], *v = a + n * n, *y = a + target;                                                                   \
    for (int i = 0; i < SIZE; i++) a[i] = 0.4 * x[i];                                                                  \
    for (int i = 0; i < n; i++) body;                                                                                  \
    return weighted(a);                                                                                                \
  }

NEST(by_rows, {
  double sum = y[i];
  for (int j = 0; j < n; j++) sum += a[i * p + j] * v[j];
  y[i] = sum;
})
NEST(by_columns, for (int j = 0; j < n; j++) y[j] += a[i * p + j] * v[i])
NEST(in_memory, for (unsigned j = 0; j < n; j++) y[n - 1 - i] -= a[j * n + i] * v[j])
NEST(rank_one, for (int j = 0; j < n; j++) a[i * p + j] *= 1 + y[i] * v[j])
NEST(pairs, for (int j = i + 1; j < n; j++) {
  double pull = v[j] * a[i];
  y[i] += pull;
  y[j] -= pull * v[i];
})

#define CHECK_NEST(f)                                                                                                  \
  do {                                                                                                                 \
    CHECK_GRADIENT(f, SIZE);                                                                                           \
    double x[SIZE], dx[SIZE] = {0};                                                                                    \
    for (int i = 0; i < SIZE; i++) x[i] = cos(i * i);                                                                  \
    CHECK_TOL(__enzyme_autodiff((void *)f, enzyme_primal_return, enzyme_dup, x, dx), f(x), 0);                         \
  } while (0)

int main(void) {
  const int targets[] = {N * N + N, N * N, N * N + 3, 2 * N + 1};
  for (pitch = N; pitch >= N - 1; pitch--)
    for (int k = 0; k < 4; k++) {
      target = targets[k];
      CHECK_NEST(by_rows);
      CHECK_NEST(by_columns);
      CHECK_NEST(in_memory);
      CHECK_NEST(rank_one);
      CHECK_NEST(pairs);
    }
  return check_done();
}
