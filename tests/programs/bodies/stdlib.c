// Functions of the C library that move active data, or hand out memory through a pointer.
#define _GNU_SOURCE
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "gradient_check.h"

enum { N = 13 };

struct Item {
  int group;
  double weight;
};

static int by_group(const void *a, const void *b) { return ((const struct Item *)a)->group - ((const struct Item *)b)->group; }

static int by_distance(const void *a, const void *b, void *centre) {
  double left = fabs(*(const double *)a - *(double *)centre), right = fabs(*(const double *)b - *(double *)centre);
  return (left > right) - (left < right);
}

static double weighted(const double *values, int count) {
  double total = 0;
  for (int i = 0; i < count; i++) total += (i + 1) * sin(values[i]);
  return total;
}

// Equal keys must stay in their order, or the value differs from a plain call's.
static double stable_sort_and_search(const double *x) {
  struct Item items[N], wanted = {2, 0};
  for (int i = 0; i < N; i++) items[i] = (struct Item){i * 7 % 4, x[i] * x[i]};
  qsort(items, N, sizeof *items, by_group);
  double total = 0;
  for (int i = 0; i < N; i++) total += (i + 1) * items[i].weight;
  return total * ((struct Item *)bsearch(&wanted, items, N, sizeof *items, by_group))->weight;
}

static double sort_with_context(const double *x) {
  double values[N], centre = x[0] * x[1];
  memcpy(values, x, sizeof values);
  for (int count = 0; count <= N; count += count + 1) qsort_r(values + N - count, count, sizeof *values, by_distance, &centre);
  return weighted(values, N);
}

static double allocate_through_pointer(const double *x) {
  double *values;
  if (posix_memalign((void **)&values, 64, 4 * sizeof *values)) abort();
  for (int i = 0; i < 4; i++) values[i] = x[i] * x[i + 1];
  values = reallocarray(values, N, sizeof *values);
  for (int i = 4; i < N; i++) values[i] = values[i - 4] * x[i];
  double total = weighted(values, N);
  free(values);
  return total;
}

static double older_copies(const double *x) {
  double values[N];
  char *name = strdup("four");
  mempcpy(mempcpy(values, x + 4, (N - 4) * sizeof *x), x, strlen(name) * sizeof *x);
  bcopy(values, values + 2, 5 * sizeof *x);
  bzero(values + 8, sizeof *x);
  explicit_bzero(values + 10, 2 * sizeof *x);
  free(name);
  return weighted(values, N);
}

static volatile size_t three = 3 * sizeof(double);
static double fortified_copies(const double *x) {
  double values[N] = {0};
  __builtin___memcpy_chk(values, x, three, sizeof values);
  __builtin___memmove_chk(values + 2, values, three, 8 * sizeof *x);
  __builtin___memset_chk(values, 0, three / 3, sizeof values);
  return weighted(values, N);
}

int main(void) {
  CHECK_GRADIENT(stable_sort_and_search, N);
  CHECK_GRADIENT(sort_with_context, N);
  CHECK_GRADIENT(allocate_through_pointer, N);
  CHECK_GRADIENT(older_copies, N);
  CHECK_GRADIENT(fortified_copies, N);
  return check_done();
}
