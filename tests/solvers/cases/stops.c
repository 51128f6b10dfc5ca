/* With an argument, one way in which a solve must stop the program. Without, the neighbours that must not. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>

#include "check.h"

/* Springs round a ring, each end of which is also held by `anchor`. Without that, any shift is a solution too. */
typedef struct {
  int n;
  double load, anchor, error;
} Ring;

static double shape(const Ring *ring, int i) { return i % 2 ? ring->load : -ring->load; }

static void forces(const double *x, double *r, const Ring *ring) {
  for (int i = 0, n = ring->n; i < n; i++)
    r[i] = (2 + ring->anchor) * x[i] - x[(i + 1) % n] - x[(i + n - 1) % n] - (4 + ring->anchor) * shape(ring, i);
}

static void relax(double *x, const Ring *ring) {
  for (int i = 0; i < ring->n; i++) x[i] = shape(ring, i) + ring->error;
}

static double first(double load, int n, double anchor, double error, double weight) {
  double *x = calloc(n, sizeof *x);
  Ring ring = {n, load, anchor, error};
  __enzyme_solve(forces, relax, x, n, &ring, 1e-9); // BLAME
  double result = weight * x[0] + load;
  free(x);
  return result;
}

static double slope(const char *mode, int n, double anchor, double error, double weight) {
#define REST n, enzyme_const, anchor, enzyme_const, error, enzyme_const, weight
  if (!strcmp(mode, "plain")) return first(2, n, anchor, error, weight);
  return !strcmp(mode, "forward") ? __enzyme_fwddiff(first, 2.0, 1.0, REST) : __enzyme_autodiff(first, 2.0, REST);
}

int main(int count, char **words) {
  if (count > 1) return slope(words[1], atoi(words[2]), atof(words[3]), atof(words[4]), 1) > 0;
  static const int sizes[] = {4, 100, 2100};
  for (int k = 0; k < 3; k++) {
    CHECK(slope("forward", sizes[k], 1, 1e-10, 3), -2), CHECK(slope("reverse", sizes[k], 1, 1e-10, 3), -2);
    CHECK(slope("reverse", sizes[k], 0, 0, 0), 1);
  }
  return check_done();
}
