// Long loops in split mode. Two tapes are alive at once, and their inputs are spoiled and freed before either is used.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

typedef struct {
  void *tape;
  double value;
} Half;
extern int enzyme_const, enzyme_dup, enzyme_out, enzyme_memory_budget, enzyme_nofree;
Half __enzyme_augmentfwd(void *, ...);
double __enzyme_reverse(void *, ...);
void enzyme_py_limit_tapes(size_t bytes);

enum { N = 24, STEPS = 1500, BUDGET = 16 << 10, LIMIT = 192 << 10 }; // a tape would take N * STEPS * 8 bytes or more

typedef struct {
  int n, steps;
  double *u, *work;
  int *cell;
} Mesh;

static double damping;
static FILE *log_file;

static double swaps_two_arrays(Mesh *m, double k) {
  double *u = m->u, *next = m->work;
  for (int t = 0; t < m->steps; t++) {
    for (int i = 0; i < m->n; i++) next[i] = u[i] + damping * k * sin(u[m->cell[i]] - u[i] + 0.3);
    double *old = u;
    u = next, next = old;
  }
  return u[3] * u[4];
}

// In the second run, its block may lie where the caller's lay.
static double swaps_with_its_own(Mesh *m, double k) {
  double *own = malloc(m->n * sizeof *own), *u = m->u, *next = own;
  for (int t = 0; t < m->steps + 1; t++) {
    for (int i = 0; i < m->n; i++) next[i] = u[i] + damping * k * cos(u[m->n - 1 - i]);
    double *old = u;
    u = next, next = old;
  }
  if (u != m->u) memcpy(m->u, u, m->n * sizeof *u);
  free(own);
  return m->u[1] * m->u[2];
}

__attribute__((noinline)) static void scatter(int n, double *u, const int *cell, double k) {
  for (int i = 0; i < n; i++) u[cell[i]] += k * sin(u[i] + k);
}

static double draws_and_logs(Mesh *m, double k) {
  for (int t = 0; t < m->steps; t++) {
    scatter(m->n, m->u, m->cell, damping * k * rand() / RAND_MAX);
    if (t % 100 == 0) fprintf(log_file, "%d\n", t);
  }
  return m->u[5] * m->u[6];
}

static double calls_with_both(Mesh *m, double k) {
  Mesh copy = *m;
  double own[N];
  memcpy(own, copy.u, sizeof own);
  for (int t = 0; t < copy.steps; t++) {
    scatter(copy.n, own, copy.cell, damping * copy.u[t % N]);
    scatter(copy.n, copy.u, copy.cell, damping * k * own[t % N]);
  }
  return copy.u[0] * own[1];
}

typedef struct {
  Mesh mesh, shadow;
  double k, dk;
  void *tape;
} Run;

#define ARGUMENTS(f, r) (void *)f, enzyme_memory_budget, BUDGET, &r->mesh, &r->shadow, enzyme_out, r->k
#define MARKERS(f)                                                                \
  static Half first_##f(Run *r) { return __enzyme_augmentfwd(ARGUMENTS(f, r)); }  \
  static void *second_##f(void *run) {                                            \
    Run *r = run;                                                                 \
    double half = __enzyme_reverse(ARGUMENTS(f, r), enzyme_nofree, 0.5, r->tape); \
    memset(r->shadow.u, 0, sizeof(double[N]));                                    \
    memset(r->shadow.work, 0, sizeof(double[N]));                                 \
    r->dk = __enzyme_reverse(ARGUMENTS(f, r), 1.0, r->tape);                      \
    CHECK(2 * half, r->dk);                                                       \
    return NULL;                                                                  \
  }
MARKERS(swaps_two_arrays)
MARKERS(swaps_with_its_own)
MARKERS(draws_and_logs)
MARKERS(calls_with_both)

static Mesh mesh(double size) {
  Mesh m = {N, STEPS, calloc(N, sizeof(double)), calloc(N, sizeof(double)), calloc(N, sizeof(int))};
  for (int i = 0; i < N; i++) m.u[i] = size * sin(i + 1), m.cell[i] = (5 * i + 1) % N;
  return m;
}

static void drop(Mesh m) { free(m.work), free(m.cell), free(m.u); }

static double plain(double (*f)(Mesh *, double), double size, double k, double *last) {
  Mesh m = mesh(size);
  srand(7);
  double value = f(&m, k);
  if (last) memcpy(last, m.u, sizeof(double[N]));
  drop(m);
  return value;
}

static void check(double (*f)(Mesh *, double), Half (*first)(Run *), void *(*second)(void *)) {
  const double h = 1e-6;
  Run runs[2];
  double by_k[2], by_size[2], last[N];
  for (int j = 0; j < 2; j++) {
    Run *r = runs + j;
    double size = 1 + j, k = 0.7 - 0.2 * j;
    damping = 1e-3 * (1 + j);
    by_k[j] = (plain(f, size, k + h, NULL) - plain(f, size, k - h, NULL)) / (2 * h);
    by_size[j] = (plain(f, size + h, k, NULL) - plain(f, size - h, k, NULL)) / (2 * h);
    double value = plain(f, size, k, last);
    *r = (Run){mesh(size), mesh(0), k};
    srand(7);
    Half half = first(r);
    CHECK(half.value, value);
    for (int i = 0; i < N; i++) CHECK(r->mesh.u[i], last[i]);
    r->tape = half.tape;
  }
  Mesh kept = runs[1].mesh;
  for (int i = 0; i < N; i++) kept.u[i] = kept.work[i] = 99, kept.cell[i] = 1 << 30;
  // With room in glibc's cache, the next `malloc` of that size gets the block that was freed last.
  void *volatile taken[8];
  for (int i = 0; i < 8; i++) taken[i] = malloc(sizeof(double[N]));
  drop(runs[0].mesh);
  for (int j = 0; j < 2; j++) runs[j].mesh = (Mesh){0};
  damping = NAN, srand(7);
  long logged = ftell(log_file);
  int draw = rand();
  srand(7);

  second(runs);
  pthread_t thread;
  pthread_create(&thread, NULL, second, runs + 1), pthread_join(thread, NULL);

  CHECK(rand(), draw);
  CHECK(ftell(log_file), logged);
  for (int i = 0; i < N; i++) CHECK(kept.u[i] + kept.work[i], 198);
  drop(kept);
  for (int i = 0; i < 8; i++) free(taken[i]);
  for (int j = 0; j < 2; j++) {
    double slope = 0;
    for (int i = 0; i < N; i++) slope += runs[j].shadow.u[i] * sin(i + 1);
    CHECK_NEAR(runs[j].dk, by_k[j]);
    CHECK_NEAR(slope, by_size[j]);
    drop(runs[j].shadow);
  }
}

int main(void) {
  log_file = tmpfile();
  enzyme_py_limit_tapes(LIMIT);
#define TRY(f) check(f, first_##f, second_##f)
  TRY(swaps_two_arrays), TRY(swaps_with_its_own), TRY(draws_and_logs), TRY(calls_with_both);
  fclose(log_file);
  return check_done();
}
