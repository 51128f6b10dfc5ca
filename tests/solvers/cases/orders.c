/* Every mode and order, on a system that is factorised and on one that is not. The truth is the taped iteration. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>

#include "check.h"

enum { P = 3, MOST = 90 };

typedef struct {
  int n;
  double *p;
} Model;

/* Not symmetric, and curved in both the unknowns and the parameters. */
static void step(const double *x, double *next, const Model *m) {
  for (int i = 0; i < m->n; i++) {
    double left = x[(i + m->n - 1) % m->n], right = x[(i + 1) % m->n];
    next[i] = 0.4 * sin(m->p[0] * left + i) + 0.2 * m->p[1] * right * x[i] + 0.3 * m->p[2] * m->p[0];
  }
}

static void iterate(double *x, const Model *m) {
  double next[MOST];
  for (int k = 0; k < 150; k++) {
    step(x, next, m);
    for (int i = 0; i < m->n; i++) x[i] = next[i];
  }
}

/* The parameters are gone by the time of the reverse sweep. The guess has a derivative, which must not count. */
static double loss(const double *p, int n, int is_declared) {
  double x[MOST], sum = 0;
  Model m = {n, malloc(P * sizeof(double))};
  for (int k = 0; k < P; k++) m.p[k] = p[k];
  for (int i = 0; i < n; i++) x[i] = p[1] / 2;
  if (is_declared) __enzyme_fixed_point(step, iterate, x, n, &m, 1e-13);
  else iterate(x, &m);
  for (int k = 0; k < P; k++) m.p[k] = 7;
  for (int i = 0; i < n; i++) sum += x[i] * x[i] * p[i % P] / (1 + i % 5);
  free(m.p);
  return sum;
}

static const double v[P] = {0.3, -1.1, 0.7}, w[P] = {1.2, 0.4, -0.6};
static double inner(const double *a, const double *b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

static double forward(const double *p, int n, int how) { return __enzyme_fwddiff(loss, p, v, n, how); }
static double reverse(const double *p, int n, int how) {
  double dp[P] = {0};
  __enzyme_autodiff(loss, p, dp, n, how);
  return inner(dp, v);
}

#define FORWARD(f) __enzyme_fwddiff(f, p, w, n, how)
#define REVERSE(f) (memset(dp, 0, sizeof dp), __enzyme_autodiff(f, p, dp, n, how), inner(dp, w))
static double twice(const double *p, int n, int how) { return FORWARD(forward); }

typedef struct {
  double lane[2];
} Pair;
Pair __enzyme_fwddiff_pair(void *, ...);

enum { RESULTS = 14 };
static void derivatives(int n, int how, double *out) {
  double p[P] = {0.9, 0.8, 0.5}, dp[P], lanes[2][P] = {{0}};
  *out++ = forward(p, n, how), *out++ = reverse(p, n, how);
  *out++ = FORWARD(forward), *out++ = FORWARD(reverse), *out++ = REVERSE(forward), *out++ = REVERSE(reverse);
  *out++ = FORWARD(twice);
  Pair pair = __enzyme_fwddiff_pair(loss, enzyme_width, 2, p, v, w, n, how);
  *out++ = pair.lane[0], *out++ = pair.lane[1];
  __enzyme_autodiff(loss, enzyme_width, 2, p, lanes[0], lanes[1], n, how);
  *out++ = inner(lanes[0], v), *out++ = inner(lanes[1], w);
  memset(dp, 0, sizeof dp);
  EnzymeAugmented half = __enzyme_augmentfwd(loss, p, dp, n, how);
  p[0] = p[1] = p[2] = -3;
  __enzyme_reverse(loss, enzyme_nofree, p, dp, n, how, 2.0, half.tape);
  *out++ = inner(dp, v);
  __enzyme_reverse(loss, p, dp, n, how, 0.5, half.tape);
  *out++ = inner(dp, w), *out++ = half.value;
}

int main(void) {
  static const int sizes[] = {0, 1, 5, MOST};
  for (int k = 0; k < 4; k++) {
    double declared[RESULTS], taped[RESULTS];
    derivatives(sizes[k], 1, declared), derivatives(sizes[k], 0, taped);
    for (int i = 0; i < RESULTS; i++) CHECK(declared[i], taped[i]);
  }
  return check_done();
}
