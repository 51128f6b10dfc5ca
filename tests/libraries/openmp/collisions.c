// Adjoints that one thread owns, and ones that only seem so. All sums are whole numbers, so a lost update shows.
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

void __enzyme_autodiff(void *, ...);

enum { N = 20000, SIZE = 4 * N };

static void pairs(int n, int step, const double *a, const double *b, double *y) {
#pragma omp parallel for schedule(static, 1)
  for (int i = 0; i < n; i++) y[i] = 2 * a[i * step] + 3 * b[i];
}

/* A row of 2 overlaps the next if `step` is 1. Every iteration reads the start of `b`. */
static void rows(int n, int step, const double *a, const double *b, double *y) {
  int width = n / (N / 2);
#pragma omp parallel for schedule(dynamic, 2)
  for (int i = 0; i < n; i++) {
    y[i] = 0;
    for (int j = 0; j < width; j++) y[i] += 2 * a[i * step + j] + b[j];
  }
}

/* No barrier keeps the two loops apart, and their schedules differ. */
static void no_wait(int n, int step, const double *a, const double *b, double *y) {
#pragma omp parallel
  {
#pragma omp for schedule(static, 1) nowait
    for (int i = 0; i < n; i++) y[i] = a[i * step];
#pragma omp for schedule(static, 2)
    for (int i = 0; i < n; i++) y[n + i] = 2 * a[i] + b[i];
  }
}

static void rounds(int n, int step, const double *a, const double *b, double *y) {
#pragma omp parallel
  for (int t = 0; t < 3; t++) {
#pragma omp for
    for (int i = 0; i < n; i++) y[t * n + i] = a[t + i * step] - b[i];
  }
}

static double x[2 * SIZE], y[SIZE], dx[2 * SIZE], dy[SIZE], want[2 * SIZE];

/* The models are linear, so one thread gives the truth; it is checked against the sum of the outputs. */
#define CHECK_MODEL(f, step, distance)                                                                  \
  for (int round = 0; round <= repeats; round++) {                                                      \
    omp_set_num_threads(round ? threads : 1);                                                           \
    memset(dx, 0, sizeof dx), memset(y, 0, sizeof y);                                                   \
    for (int i = 0; i < SIZE; i++) dy[i] = 1;                                                           \
    __enzyme_autodiff(f, N, step, x, dx, x + (distance), dx + (distance), y, dy);                       \
    if (!round) memcpy(want, dx, sizeof dx);                                                            \
    double along = 0, total = 0;                                                                        \
    for (int i = 0; i < SIZE; i++) total += y[i], along += dx[i] * x[i] + dx[SIZE + i] * x[SIZE + i];   \
    CHECK(along, total);                                                                                \
    CHECK(memcmp(want, dx, sizeof dx), 0);                                                              \
  }

int main(int argc, char **argv) {
  int repeats = argc > 1 ? 1 + atoi(argv[1]) / 10 : 1, threads = omp_get_max_threads(), distances[] = {SIZE, 0, 1};
  for (int i = 0; i < 2 * SIZE; i++) x[i] = 1 + i % 7;
  for (int step = 0; step < 3; step++)
    for (int k = 0; k < 3; k++) {
      CHECK_MODEL(pairs, step, distances[k]);
      CHECK_MODEL(rows, step, distances[k]);
      CHECK_MODEL(no_wait, step, distances[k]);
      CHECK_MODEL(rounds, step, distances[k]);
    }
  return check_done();
}
