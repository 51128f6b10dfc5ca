/* Functions that are not inlined, and that load again what they, their callers or other callees overwrite or free. */
#include <stdlib.h>
#include <string.h>

#include "gradient_check.h"

enum { N = 12 };
static volatile int size = N;
static double lasting[N * N];

static void factorise(int n, double *a) {
  for (int j = 0; j < n; j++) {
    double pivot = a[j * n + j];
    for (int k = 0; k < j; k++) pivot -= a[j * n + k] * a[j * n + k];
    a[j * n + j] = sqrt(pivot);
    for (int i = j + 1; i < n; i++) {
      double sum = a[i * n + j];
      for (int k = 0; k < j; k++) sum -= a[i * n + k] * a[j * n + k]; // nothing
      a[i * n + j] = sum / a[j * n + j];
    }
  }
}

static double in_place(const double *x) {
  int n = size;
  double total = 0;
  for (int round = 0; round < 2; round++) {
    for (int k = 0; k < n * n; k++) lasting[k] = (k / n == k % n) * (n + x[round]) + 0.1 * sin(x[2] + k / n + k % n);
    factorise(n, lasting);
    total += lasting[n * n - 1] * lasting[n * n - 2];
  }
  return total;
}

static void gather(int n, const int *column, const double *u, double *v) {
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (int k = 0; k < n / 2; k++) sum += u[column[i + k]] * u[i]; // nothing
    v[i] = 0.1 * sum;
  }
}

static void turn(int n, int *column, double *u, const double *v) {
  for (int i = 0; i < n; i++) u[i] = cos(v[i]), column[i] = (column[i] + 5) % n;
}

// The index that `turn` has just changed chooses a store that is undone too.
static double between_calls(const double *x) {
  int n = size, *column = malloc(2 * n * sizeof *column);
  double *u = malloc(n * sizeof *u), *v = malloc(n * sizeof *v);
  for (int i = 0; i < n; i++) u[i] = x[i % 3], column[i] = column[n + i] = 7 * i % n;
  for (int t = 0; t < n / 3; t++) {
    gather(n, column, u, v);
    u[0] = v[1] * u[2];
    gather(n, column, u, v);
    turn(n, column, u, v);
    u[column[t]] *= v[t];
  }
  double result = u[1] * u[2] + u[column[0]];
  free(column), free(u), free(v);
  return result;
}

int main(void) {
  CHECK_GRADIENT(in_place, 3);
  CHECK_GRADIENT(between_calls, 3);
  double x[3] = {0.3, 0.2, 0.1}, gradient[3] = {0}, left[N * N];
  in_place(x);
  memcpy(left, lasting, sizeof left), memset(lasting, 0, sizeof lasting);
  __enzyme_autodiff((void *)in_place, enzyme_dup, x, gradient);
  for (int k = 0; k < N * N; k++) CHECK(lasting[k], left[k]);
  return check_done();
}
