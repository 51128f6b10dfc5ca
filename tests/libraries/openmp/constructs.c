// Each OpenMP construct, in both modes, against differences of the same code.
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_dup, enzyme_width, enzyme_nofree;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);

enum { N = 12, LONG = 997 };

static double mix(const double *y, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += sin(y[i] + i);
  return sum;
}

static void loops(const double *x, double *out) {
  double sum = 0, last = 0, least = INFINITY, y[N], table[N], scale = x[0] * x[1];
  for (int i = 0; i < N; i++) table[i] = x[i] * x[2];
#pragma omp parallel firstprivate(table, scale) if (x[0] > 0)
  {
#pragma omp for simd schedule(runtime) reduction(+ : sum)
    for (long i = 0; i < LONG; i++) sum += x[i % N] * table[i * 5 % N] * scale / LONG;
#pragma omp for schedule(auto) lastprivate(last) nowait
    for (unsigned i = 0; i < N; i++) last = y[i] = x[i] * sum;
#pragma omp for schedule(dynamic) reduction(min : least)
    for (int i = 0; i < N; i++) least = fmin(least, x[i] * scale);
  }
#pragma omp parallel for if (x[0] < 0) reduction(* : sum) reduction(+ : y[ : 2])
  for (int i = 0; i < N; i++) sum *= 1 + x[i] / 4, y[i % 2] += x[i] * x[0];
  *out = sum * last + least + mix(y, N);
}

/* Threads read what their neighbours wrote before the barrier. */
static void phases(const double *x, double *out) {
  double shared, y[N], z[N], *own[8], a, b;
#pragma omp parallel num_threads(3)
  {
    int me = omp_get_thread_num(), team = omp_get_num_threads();
#pragma omp single
    shared = x[0] * x[1];
    own[me] = malloc(N * sizeof(double));
    memcpy(own[me], x, (N - team) * sizeof(double));
    for (int i = me; i < N; i += team) y[i] = own[me][i / 2] * shared;
#pragma omp barrier
    for (int i = me; i < N; i += team) z[i] = y[(i + 1) % N] * own[(me + 1) % team][i / 3];
#pragma omp barrier
    free(own[me]);
#pragma omp master
    shared = mix(z, N);
#pragma omp sections
    {
#pragma omp section
      a = mix(y, N);
#pragma omp section
      b = z[0] * y[1];
    }
  }
  *out = shared * a + b;
}

/* Products commute, so the value does not depend on the order; but each step's partials do. */
static void exclusion(const double *x, double *out) {
  double by_critical = 1, by_lock = 1, by_atomic = 1, nested = 1, in_order = 0;
  omp_lock_t lock;
  omp_init_lock(&lock);
#pragma omp parallel for schedule(dynamic) ordered
  for (int i = 0; i < 4 * N; i++) {
    double factor = 1 + x[i % N] / 8;
#pragma omp critical(outer)
    {
      by_critical *= factor;
#pragma omp critical(inner)
      nested *= factor;
    }
    omp_set_lock(&lock);
    by_lock *= factor * factor;
    omp_unset_lock(&lock);
#pragma omp atomic
    by_atomic *= factor;
#pragma omp ordered
    in_order = sin(in_order + factor);
  }
  omp_destroy_lock(&lock);
  *out = by_critical + sin(by_lock) + cos(by_atomic) + log(nested) + in_order;
}

static void sums(const double *x, double *out) {
  double total = 0;
  int count = 0;
#pragma omp parallel for schedule(guided)
  for (int i = 0; i < LONG; i++) {
#pragma omp atomic
    total -= x[i % N] * x[0];
#pragma omp atomic
    count++;
  }
  *out = total * total / count;
}

static double value(void (*f)(const double *, double *), const double *x) {
  double out;
  return f(x, &out), out;
}

static int rounds;

#define CHECK_MODEL(f)                                                                                     \
  do {                                                                                                     \
    double want[N], slope = 0;                                                                             \
    for (int i = 0; i < N; i++) {                                                                          \
      CENTRAL_DIFFERENCE(want[i], value(f, x), x[i]);                                                      \
      slope += want[i] * along[i];                                                                         \
    }                                                                                                      \
    for (int round = 0; round < rounds; round++) {                                                         \
      double g[2][N] = {{0}}, out, seeds[2] = {1, -2}, tangent;                                            \
      __enzyme_autodiff(f, enzyme_width, 2, enzyme_dup, x, g[0], g[1], enzyme_dup, &out, seeds, seeds + 1); \
      for (int i = 0; i < 2 * N; i++) check_close(g[i / N][i % N], want[i % N] * (i < N ? 1 : -2), 1e-6, #f, i); \
      __enzyme_fwddiff(f, enzyme_dup, x, along, enzyme_dup, &out, &tangent);                               \
      check_close(tangent, slope, 1e-6, "tangent of " #f, __LINE__);                                       \
    }                                                                                                      \
  } while (0)

int main(int argc, char **argv) {
  double x[N], along[N];
  rounds = argc > 1 ? atoi(argv[1]) : 1;
  for (int i = 0; i < N; i++) x[i] = sin(0.3 + 1.7 * i * i), along[i] = cos(i);
  CHECK_MODEL(loops);
  CHECK_MODEL(phases);
  CHECK_MODEL(exclusion);
  CHECK_MODEL(sums);

  /* A tape holds its team, whatever the number of threads is later, and can be reversed twice. */
  double g[N] = {0}, out, seed = 1, want;
  void *tape = __enzyme_augmentfwd(exclusion, x, g, &out, &seed);
  omp_set_num_threads(1);
  __enzyme_reverse(exclusion, enzyme_nofree, x, g, &out, &seed, tape);
  seed = 1;
  __enzyme_reverse(exclusion, x, g, &out, &seed, tape);
  for (int i = 0; i < N; i++) {
    CENTRAL_DIFFERENCE(want, value(exclusion, x), x[i]);
    CHECK_NEAR(g[i], 2 * want);
  }
  return check_done();
}
