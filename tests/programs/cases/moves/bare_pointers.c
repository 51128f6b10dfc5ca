// Bare pointers of a struct are swapped, reallocated and replaced: in a batch, in split mode, and beside a cursor.
#include <stdlib.h>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_width;
void __enzyme_autodiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);

typedef struct {
  double *u, *next, *cursor;
  int n, steps;
} Grid;

// The ends of `next` are never written.
static void step(Grid *g) {
  for (int i = 1; i < g->n - 1; i++) g->next[i] = g->u[i - 1] * g->u[i + 1];
  double *old = g->u;
  g->u = g->next, g->next = old;
  g->u[1] *= *g->cursor++;
  g->steps++;
}

static void swaps(void) {
  double u[3] = {2, 3, 5}, next[3] = {0}, rates[2] = {7, 11};
  double du[2][3] = {{0, 1, 0}, {4, 0, 0}}, dnext[2][3] = {{0}, {0, 6, 0}}, drates[2][2] = {{0}};
  Grid g = {u, next, rates, 3}, first = {du[0], dnext[0], drates[0], 3}, second = {du[1], dnext[1], drates[1], 3};
  __enzyme_autodiff((void *)step, enzyme_width, 2, enzyme_dup, &g, &first, &second);
  CHECK(first.u == du[0] && first.cursor == drates[0] + 1 && g.u == next, 1);
  CHECK(du[0][0], 35), CHECK(du[0][1], 0), CHECK(du[0][2], 14), CHECK(drates[0][0], 10);
  CHECK(dnext[1][0], 4), CHECK(du[1][0], 0), CHECK(du[1][1], 6), CHECK(dnext[1][1], 0);
}

// Two steps, and then their reverses: u[1] ends as next[0] * next[2] * rates[1].
static void split(void) {
  double u[3] = {2, 3, 5}, next[3] = {4, 0, 6}, rates[2] = {7, 11}, du[3] = {0}, dnext[3] = {0}, drates[2] = {0};
  Grid g = {u, next, rates, 3}, dg = {du, dnext, drates, 3};
  void *first = __enzyme_augmentfwd((void *)step, &g, &dg), *second = __enzyme_augmentfwd((void *)step, &g, &dg);
  dg.u[1] = 1;
  __enzyme_reverse((void *)step, &g, &dg, second);
  __enzyme_reverse((void *)step, &g, &dg, first);
  CHECK(dg.next[0], 66), CHECK(dg.next[2], 44), CHECK(dg.u[1], 0), CHECK(drates[1], 24);
}

typedef struct {
  double *values;
  int count;
} List;

static double append(List *list) {
  list->values = realloc(list->values, (list->count + 1) * sizeof(double));
  list->values[list->count] = list->values[0] * list->values[1];
  return list->values[list->count++];
}

static void square(List *list) {
  double *fresh = malloc(list->count * sizeof(double));
  for (int i = 0; i < list->count; i++) fresh[i] = list->values[i] * list->values[i];
  free(list->values);
  list->values = fresh;
}

static List pair(double first, double second) {
  List list = {malloc(2 * sizeof(double)), 2};
  list.values[0] = first, list.values[1] = second;
  return list;
}

static void blocks(void) {
  List list = pair(2, 3), shadow = pair(10, 0);
  for (int call = 1; call <= 3; call++) {
    __enzyme_autodiff((void *)append, &list, &shadow);
    CHECK(shadow.count, 2 + call), CHECK(shadow.values[0], 10 + 3 * call), CHECK(shadow.values[1 + call], 0);
  }
  __enzyme_autodiff((void *)square, &list, &shadow);
  CHECK(shadow.values[0], 19 * 4), CHECK(shadow.values[1], 6 * 6);
  free(list.values), free(shadow.values);
}

// Rows trade places, as in pivoting.
static double pivot(double **rows, int k) {
  double *first = rows[0];
  rows[0] = rows[k], rows[k] = first;
  return rows[0][0] * rows[k][1];
}

static void rows(void) {
  double a[3][2] = {{2, 3}, {5, 7}, {11, 13}}, da[3][2] = {{0, 1}}, *r[] = {a[0], a[1], a[2]},
         *dr[] = {da[0], da[1], da[2]};
  volatile int k = 2;
  __enzyme_autodiff((void *)pivot, r, dr, k);
  CHECK(dr[0] == da[0], 1), CHECK(da[2][0], 3), CHECK(da[2][1], 1), CHECK(da[0][1], 11), CHECK(da[0][0], 0);
}

int main(void) {
  swaps(), split(), blocks(), rows();
  return check_done();
}
