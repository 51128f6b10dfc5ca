// Workspaces that are passed as constants, in every mode. What they hold on entry is a constant.
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_dup, enzyme_const, enzyme_width, enzyme_nofree;
void __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
typedef struct { double lane[2]; } Two;
Two __enzyme_fwddiff_two(void *, ...);
typedef struct { void *tape; double value; } Half;
Half __enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);

enum { N = 4 };
typedef struct {
  double *now, *next, *grown, last;
  int order[N], calls;
} Work;

static Work work;

/* The same contents and a fresh block, before each call. */
static Work *fresh(void) {
  static double buffers[2][N];
  for (int i = 0; i < N; i++) buffers[0][i] = 0.5 + i, buffers[1][i] = -1;
  free(work.grown);
  work = (Work){buffers[0], buffers[1], calloc(1, sizeof(double)), 0.25, {2, 0, 3, 1}};
  return &work;
}

/* Swaps its buffers, indexes them by data, and reads them before it writes them. */
static double stepped(const double *x, Work *w) {
  for (int step = 0; step < 3; step++) {
    for (int i = 0; i < N; i++) w->next[w->order[i]] = sin(w->now[i] * x[i]) + w->last;
    double *old = w->now;
    w->now = w->next, w->next = old, w->last *= w->now[1], w->calls++;
  }
  return w->now[0] * w->now[3] + w->last;
}

static double regrown(const double *x, Work *w) {
  w->grown[0] += x[0] * x[1];
  for (int i = 1; i < N; i++) {
    w->grown = realloc(w->grown, 40 * i * sizeof(double));
    w->grown[i] = w->grown[i - 1] * x[i];
  }
  return w->grown[0] + w->grown[N - 1];
}

static double through_global(const double *x, Work *unused) {
  memcpy(work.next, x, N * sizeof *x);
  work.next[2] = 3;
  return work.next[0] * work.next[1] * work.next[2] * work.next[work.order[2]];
}

/* Two names for the same memory, both of them workspaces. */
static double two_names(const double *x, double *a, double *b) {
  for (int i = 0; i < N; i++) a[i] = x[i] * b[(i + 1) % N];
  for (int i = 0; i < N - 1; i++) b[i] *= a[i + 1];
  return a[0] * b[1] + a[2];
}

#define ALL_MODES(f, ...)                                                                                \
  do {                                                                                                   \
    double x[N] = {0.7, -1.2, 1.5, 0.4}, v[N] = {1, -0.5, 0.25, 2}, u[N] = {0, 1, 0, 0}, along = 0;      \
    double whole[N] = {0}, twice[N] = {0}, want[N];                                                      \
    fresh(), __enzyme_autodiff((void *)f, x, whole, __VA_ARGS__);                                        \
    Half half = (fresh(), __enzyme_augmentfwd((void *)f, x, twice, __VA_ARGS__));                        \
    fresh(), __enzyme_reverse((void *)f, enzyme_nofree, x, twice, __VA_ARGS__, 1.0, half.tape);          \
    __enzyme_reverse((void *)f, x, twice, __VA_ARGS__, 1.0, half.tape);                                  \
    for (int i = 0; i < N; i++) {                                                                        \
      CENTRAL_DIFFERENCE(want[i], (fresh(), PLAIN), x[i]);                                               \
      CHECK_TOL(whole[i], want[i], 1e-7), CHECK_TOL(twice[i], 2 * want[i], 1e-7), along += want[i] * v[i]; \
    }                                                                                                    \
    Two two = (fresh(), __enzyme_fwddiff_two((void *)f, enzyme_width, 2, x, v, u, __VA_ARGS__));         \
    CHECK_TOL(two.lane[0], along, 1e-7), CHECK_TOL(two.lane[1], want[1], 1e-7);                          \
  } while (0)

/* The inner derivatives run twice on one workspace, whose contents then depend on the outer input. */
static double of_gradient(const double *x, Work *w) {
  double dx[N] = {0};
  for (int k = 0; k < 2; k++) __enzyme_autodiff((void *)stepped, x, dx, enzyme_const, w);
  return dx[0] * dx[1] + dx[2] - dx[3];
}

static double of_tangent(const double *x, Work *w) {
  const double v[N] = {1, 2, -1, 0.5};
  return __enzyme_fwddiff((void *)regrown, x, v, enzyme_const, w);
}

int main(void) {
#define PLAIN stepped(x, &work)
  ALL_MODES(stepped, enzyme_const, &work);
#undef PLAIN
#define PLAIN regrown(x, &work)
  ALL_MODES(regrown, enzyme_const, &work);
#undef PLAIN
#define PLAIN through_global(x, NULL)
  ALL_MODES(through_global, enzyme_const, NULL);
#undef PLAIN
#define PLAIN two_names(x, work.now, work.now)
  ALL_MODES(two_names, enzyme_const, work.now, enzyme_const, work.now);
#undef PLAIN
#define PLAIN of_gradient(x, &work)
  ALL_MODES(of_gradient, enzyme_const, &work);
#undef PLAIN
#define PLAIN of_tangent(x, &work)
  ALL_MODES(of_tangent, enzyme_const, &work);
  return check_done();
}
