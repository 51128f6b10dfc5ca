// Ties whose outcome a function hands to its caller. The slopes must not depend on what is inlined.
#include <stdlib.h>

#include "gradient_check.h"

#define COUNT 6

static int pack(int n, const double *v, int *index, double *value) {
  int count = 0;
  for (int i = 0; i < n; i++)
    if (v[i] != 0) index[count] = i, value[count++] = v[i];
  return count;
}

static void flag_zeros(int n, const double *v, char *is_zero) {
  for (int i = 0; i < n; i++) is_zero[i] = v[i] == 0;
}

typedef struct {
  int count, index[COUNT];
} Support;

static void find_support(int n, const double *v, Support *support) {
  support->count = 0;
  for (int i = 0; i < n; i++)
    if (v[i] != 0) support->index[support->count++] = i;
}

static void two_calls_down(int n, const double *v, Support *support) { find_support(n, v, support); }

static const double *first_unless_zero(const double *v) { return *v != 0 ? v : NULL; }

// Every second entry is exactly zero at the point that `CHECK_GRADIENT` takes.
static double point[COUNT];
static volatile int length = COUNT;
static void shift(const double *x, double *v) {
  for (int i = 0; i < length; i++) v[i] = i % 2 ? x[i] - point[i] : x[i];
}

static double by_a_list(const double *x) {
  double v[COUNT], value[COUNT], total = 0;
  int index[COUNT];
  shift(x, v);
  for (int k = 0, count = pack(length, v, index, value); k < count; k++) total += value[k] * (1 + index[k]);
  for (int k = 0, count = pack(length / 2, v, index, value); k < count; k++) total += sin(value[k]);
  return total;
}

static double by_lists_in_turn(const double *x) {
  double v[COUNT], value[COUNT], total = 0;
  int index[COUNT];
  shift(x, v);
  for (int t = 0; t < length; t++) {
    for (int k = 0, count = pack(length / 2, v, index, value); k < count; k++) total += sin(value[k] * t);
    for (int i = 0; i < length; i++) value[i] = x[i] * total;
    total = cos(value[t]);
    for (int k = 0, count = pack(length, v, index, value); k < count; k++) total += value[k] * (t + index[k]);
  }
  return total;
}

static double by_flags(const double *x) {
  double v[COUNT], total = 0;
  char is_zero[COUNT];
  shift(x, v);
  flag_zeros(length, v, is_zero);
  for (int i = 0; i < length; i++) total += is_zero[i] ? 1 : exp(v[i]);
  return total;
}

static double by_a_struct(const double *x) {
  double v[COUNT], total = 0;
  Support support;
  shift(x, v);
  two_calls_down(length, v, &support);
  for (int k = 0; k < support.count; k++) total += v[support.index[k]] * x[0];
  return total;
}

static double by_a_pointer(const double *x) {
  double v[COUNT], total = 0;
  shift(x, v);
  for (int i = 0; i < length; i++) {
    const double *found = first_unless_zero(v + i);
    if (found) total += 3 * *found;
  }
  return total;
}

int main(void) {
  for (int i = 0; i < COUNT; i++) point[i] = sin(0.3 + 1.7 * i * i);
  CHECK_GRADIENT(by_a_list, COUNT);
  CHECK_GRADIENT(by_lists_in_turn, COUNT);
  CHECK_GRADIENT(by_flags, COUNT);
  CHECK_GRADIENT(by_a_struct, COUNT);
  CHECK_GRADIENT(by_a_pointer, COUNT);
  return check_done();
}
