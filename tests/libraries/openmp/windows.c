// Shadows that all threads add to, through private windows or not. All sums are whole numbers, so a lost one shows.
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

void __enzyme_autodiff(void *, ...);

enum { N = 3000, WIDTH = 40, SIZE = 4 * N };
typedef struct {
  double place, force, mass;
} Body;

static void stencil(int n, double *a, double *y) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) y[i] = a[i] * a[i + 1] - 2 * a[i + 2];
}

static void gather(int n, double *a, double *y) {
#pragma omp parallel for schedule(dynamic, 16)
  for (int i = 0; i < n; i++) y[i] = a[i * i % 97] * a[(7 * i + 1) % n];
}

static void product(int n, double *a, double *y) {
  int rows = n / WIDTH;
#pragma omp parallel for collapse(2)
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < WIDTH; j++) {
      double sum = 0;
      for (int k = 0; k < rows; k++) sum += a[i + k] * a[k * WIDTH + j];
      y[i * WIDTH + j] = sum;
    }
}

/* Each iteration reads back what it wrote, so its sums must not wait. */
static void read_back(int n, double *a, double *y) {
  int step = n / N;
  double *same = y + step - 1;
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
    y[i] = a[i] * a[i + 1];
    y[n + i] = 3 * same[i * step] + a[i % 5];
  }
}

static void fields(int n, double *a, double *y) {
  Body *bodies = (Body *)a;
#pragma omp parallel for
  for (int i = 0; i < n / 3; i++) {
    bodies[i].force = 0;
    for (int j = 0; j < n / 100; j++) bodies[i].force += bodies[j].mass * bodies[i].place;
  }
  for (int i = 0; i < n / 3; i++) y[i] = bodies[i].force;
}

/* One thread adds a window while another adds single floats, and a third copies. */
static void mixed_ways(int n, double *a, double *y) {
#pragma omp parallel
  {
#pragma omp for schedule(static, 7) nowait
    for (int i = 0; i < n / WIDTH; i++) memcpy(y + i * WIDTH, a + i % 3, n / 75 * sizeof *a);
#pragma omp for nowait
    for (int i = 0; i < n; i++) y[n + i] = a[i % 64] * a[i % 61];
#pragma omp for schedule(dynamic, 1)
    for (int i = 0; i < 12; i++) y[2 * n + i] = a[i * i * i * i % (3 * n)];
  }
}

/* A search, of whose loads only the winner's has an adjoint. */
static void winner(int n, double *a, double *y) {
#pragma omp parallel for
  for (int i = 0; i < n; i++) {
    double best = 0;
    for (int j = 0, top = -1; j < n / 30; j++) {
      int score = (i + 3) * (j + 5) % 101;
      double candidate = a[i % 7 + j];
      best = score > top ? candidate : best, top = score > top ? score : top;
    }
    y[i] = best;
  }
}

static double start[SIZE], x[SIZE], y[SIZE], dx[SIZE], dy[SIZE];

static double total(void (*f)(int, double *, double *), int moved, double by) {
  double sum = 0;
  memcpy(x, start, sizeof x), memset(y, 0, sizeof y), x[moved] += by;
  f(N, x, y);
  for (int i = 0; i < SIZE; i++) sum += (1 + i % 3) * y[i];
  return sum;
}

/* The models are quadratic, so central differences are exact. */
#define CHECK_MODEL(f)                                                                  \
  for (int round = 0; round < repeats; round++) {                                       \
    memcpy(x, start, sizeof x), memset(y, 0, sizeof y), memset(dx, 0, sizeof dx);       \
    for (int i = 0; i < SIZE; i++) dy[i] = 1 + i % 3;                                   \
    __enzyme_autodiff(f, N, x, dx, y, dy);                                              \
    for (int k = round; k < N + 9; k += k < 24 ? repeats : 499)                         \
      CHECK(dx[k], (total(f, k, 1) - total(f, k, -1)) / 2);                             \
    double along = 0, here = total(f, 0, 0);                                            \
    for (int i = 0; i < SIZE; i++) along += dx[i] * start[i], start[i] = -start[i];     \
    /* By Euler: the even part counts twice, and the odd part once. */                  \
    CHECK(along, (3 * here + total(f, 0, 0)) / 2);                                      \
    for (int i = 0; i < SIZE; i++) start[i] = -start[i];                                \
  }

int main(int argc, char **argv) {
  int repeats = argc > 1 ? 1 + atoi(argv[1]) / 5 : 1;
  for (int i = 0; i < SIZE; i++) start[i] = 1 + i % 7;
  CHECK_MODEL(stencil);
  CHECK_MODEL(gather);
  CHECK_MODEL(product);
  CHECK_MODEL(read_back);
  CHECK_MODEL(fields);
  CHECK_MODEL(mixed_ways);
  CHECK_MODEL(winner);
  return check_done();
}
