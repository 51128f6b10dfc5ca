/* LAPACK as programs call it: with queries, constant operands and workspaces, in batches and in split mode, after a
 * failure, and where values repeat. */
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_width;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...), __enzyme_reverse(void *, ...);
void dsyev_(char *, char *, int *, double *, int *, double *, double *, int *, int *);
void dgesvd_(char *, char *, int *, int *, double *, int *, double *, double *, int *, double *, int *, double *, int *,
             int *);
void dgetrf_(int *, int *, double *, int *, int *, int *);
void dgetrs_(char *, int *, int *, double *, int *, int *, double *, int *, int *);
void dposv_(char *, int *, int *, double *, int *, double *, int *, int *);

enum { N = 3, SIZE = N * N };
static int n = N, one = 1, pivots[N];

static void log_determinant(const double *x, double *out) {
  double a[SIZE], w[N], best;
  int room = -1, info;
  memcpy(a, x, sizeof a);
  dsyev_("N", "L", &n, a, &n, w, &best, &room, &info);
  double *work = malloc((room = best) * sizeof *work);
  dsyev_("N", "L", &n, a, &n, w, work, &room, &info);
  free(work);
  *out = log(w[0]) + log(w[1]) + log(w[2]);
}

/* One array holds the results and the workspace. */
static void nearest_rotation(const double *x, double *out) {
  double all[3 * SIZE + 64], *u = all + SIZE, *vt = u + SIZE, s[N];
  int room = 64, info;
  memcpy(all, x, SIZE * sizeof *x);
  dgesvd_("A", "A", &n, &n, all, &n, s, u, &n, vt, &n, vt + SIZE, &room, &info);
  *out = u[0] * vt[3] + u[3] * vt[4] + u[6] * vt[5];
}

/* Implicit steps with one factorisation. */
static void steps(const double *x, double *out) {
  double a[SIZE], y[N] = {1, x[1], 2};
  int info;
  memcpy(a, x, sizeof a);
  dgetrf_(&n, &n, a, &n, pivots, &info);
  for (int step = 0; step < 4; step++) dgetrs_("N", &n, &one, a, &n, pivots, y, &n, &info), y[0] = sin(y[0]);
  *out = y[0] * y[2] * a[0];
}

static void shifted_until_definite(const double *x, double *out) {
  double a[SIZE], y[N];
  int info = 1;
  for (double shift = -8; info; shift += 4.25) {
    for (int i = 0; i < SIZE; i++) a[i] = x[i] + (i % (N + 1) ? 0 : shift), y[i % N] = i;
    dposv_("U", &n, &one, a, &n, y, &n, &info);
  }
  *out = y[1];
}

static double value(void (*f)(const double *, double *), const double *x) {
  double out;
  return f(x, &out), out;
}

#define CHECK_MODEL(f, x)                                                                                  \
  do {                                                                                                     \
    double g[3][SIZE] = {{0}}, out, seeds[3] = {1, -2, 1}, want;                                           \
    __enzyme_autodiff(f, enzyme_width, 2, enzyme_dup, x, g[0], g[1], enzyme_dup, &out, seeds, seeds + 1);  \
    void *tape = __enzyme_augmentfwd(f, x, g[2], &out, seeds + 2);                                         \
    value(f, identity);                                                                                    \
    __enzyme_reverse(f, x, g[2], &out, seeds + 2, tape);                                                   \
    for (int i = 0; i < SIZE; i++) {                                                                       \
      CENTRAL_DIFFERENCE(want, value(f, x), x[i]);                                                         \
      for (int k = 0; k < 3; k++) check_close(g[k][i], k == 1 ? -2 * want : want, 1e-6, #f, __LINE__);     \
    }                                                                                                      \
  } while (0)

int main(void) {
  double general[SIZE] = {0.9, 0.4, -0.2, 0.7, 2, 0.5, 0.1, -0.3, 3}, identity[SIZE] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
  double turned_pair[SIZE] = {2, 1, 1, 1, 2, 1, 1, 1, 2}, *points[] = {general, identity, turned_pair};
  for (int point = 0; point < 3; point++) {
    double *x = points[point];
    CHECK_MODEL(log_determinant, x);
    CHECK_MODEL(nearest_rotation, x);
  }
  general[1] = 4;
  CHECK_MODEL(steps, general);
  CHECK_MODEL(shifted_until_definite, general);
  return check_done();
}
