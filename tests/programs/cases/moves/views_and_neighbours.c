// Swapped pointers beside memory that is not theirs: views of one array, and an array that the same code reads.
#include "check.h"

extern int enzyme_const, enzyme_dup;
void __enzyme_autodiff(void *, ...);

typedef struct {
  double *u, *next;
} Pair;

static void swap(Pair *p) {
  double *old = p->u;
  p->u = p->next, p->next = old;
}

static double windows(Pair *p) {
  swap(p);
  return p->u[0] * p->u[2] + 10 * p->next[2];
}

static void overlapping_views_go_by_address(void) {
  double x[4] = {2, 3, 5, 7}, dx[4] = {100, 200, 300, 400};
  Pair p = {x, x + 1}, dp = {dx, dx + 1};
  __enzyme_autodiff((void *)windows, enzyme_dup, &p, &dp);
  double want[4] = {100, 207, 310, 403};
  for (int i = 0; i < 4; i++) CHECK(dx[i], want[i]);
}

// It is recursive, so that all callers share it.
static double last(const double *x, int depth) { return depth ? last(x + 1, depth - 1) * 2 + x[0] * 0 : x[0]; }

static void step(Pair *p, const double *forcing, int depth) {
  p->next[0] = last(p->u + 1, depth) * last(forcing, depth);
  swap(p);
}

static void a_neighbour_is_no_part_of_a_block(void) {
  struct {
    double u[3], next[3], forcing[2];
  } x = {{2, 3, 5}, {0}, {7, 11}}, dx = {{1, 0, 0}, {0, 0, 100}, {0, 1000}};
  Pair p = {x.u, x.next}, dp = {dx.u, dx.next};
  volatile int depth = 1;
  __enzyme_autodiff((void *)step, enzyme_dup, &p, &dp, enzyme_dup, x.forcing, dx.forcing, enzyme_const, depth);
  CHECK(dp.u == dx.u, 1);
  CHECK(dx.u[0], 0);
  CHECK(dx.u[2], 144);
  CHECK(dx.next[2], 0);
  CHECK(dx.forcing[1], 1020);
}

int main(void) {
  overlapping_views_go_by_address();
  a_neighbour_is_no_part_of_a_block();
  return check_done();
}
