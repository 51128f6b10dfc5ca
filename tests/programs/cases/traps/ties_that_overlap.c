// One tie is met between the tests that another has decided together.
#include <stdlib.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

// The first test is idle, and is tried along with the list's. Its repetition picks a default, and must stay.
static double defaulted(const double *x, int n) {
  double *step = malloc(sizeof *step), *listed = malloc(n * sizeof *listed), sum = 0;
  int count = 0, start = 0;
  *step = x[0];
  if (*step != 0 && *step * x[1] < 0) start = 1;
  if (*step == 0) *step = x[3] / 3;
  for (int i = start; i < n; i++)
    if (x[i] != 0) listed[count++] = x[i];
  for (int k = 0; k < count; k++) sum += *step * listed[k];
  free(step), free(listed);
  return sum;
}

// Both lists are counted before either is filled.
static double two_lists(const double *x, int n) {
  int count = 0, others = 0;
  for (int i = 0; i < n; i++) count += x[i] != 0;
  for (int i = 0; i < n; i++) others += x[n + i] != 0;
  double *first = malloc(count * sizeof *first), *second = malloc(others * sizeof *second), sum = 0;
  for (int i = 0, k = 0; i < n; i++)
    if (x[i] != 0) first[k++] = x[i];
  for (int i = 0, k = 0; i < n; i++)
    if (x[n + i] != 0) second[k++] = x[n + i];
  for (int k = 0; k < count; k++) sum += first[k] * (first[k] + 1);
  for (int k = 0; k < others; k++) sum += 5 * second[k];
  free(first), free(second);
  return sum;
}

// LLVM moves the first test behind the guard of the loop before it, and gives the second a choice of two loads.
static double prepared_between_loops(const double *x, int n) {
  double table[8], sum = 0;
  int count = 0;
  for (int i = 0; i < n; i++) count += x[n + i] > 0.5;
  if (x[2] != 0)
    for (int i = 0; i < n; i++) table[i] = cos(x[2] * i);
  for (int i = 0; i < n; i++) count += x[i] > 0.5;
  double *volatile spare = malloc(count * sizeof *spare);
  if (x[2] != 0)
    for (int i = 0; i < n; i++) sum += x[2] * table[i];
  free(spare);
  return sum * count;
}

// A norm in the manner of MINPACK's. Its general arm is singular, and its result is only compared.
static double halved_until_small(const double *x, int n) {
  double y = x[1], sum = 0;
  for (int round = 0; round < 10 * n; round++) {
    double large = x[0] * x[0], norm = large != 0 ? large * sqrt(y * y / large / large + 1) : fabs(y);
    if (norm < 0.1) break;
    sum += y, y /= 2;
  }
  return sum;
}

int main(void) {
  volatile int n = 4;
  double x[8] = {0, 1, 0, 3, 2, 0, 0, 1}, of_default[8] = {0}, of_lists[8] = {0}, of_halves[8] = {0};
  __enzyme_autodiff((void *)defaulted, x, of_default, n);
  __enzyme_autodiff((void *)two_lists, x, of_lists, n);
  __enzyme_autodiff((void *)halved_until_small, x, of_halves, n);
  double of_prepared[8] = {0};
  __enzyme_autodiff((void *)prepared_between_loops, x, of_prepared, n);
  for (int i = 0; i < 4; i++) {
    CHECK(of_prepared[i], i == 2 ? 16 : 0);
    CHECK(of_default[i], i < 3 ? 1 : 7.0 / 3);
    CHECK(of_lists[i], 2 * x[i] + 1);
    CHECK(of_lists[4 + i], 5);
    CHECK(of_halves[i], i == 1 ? 1.875 : 0);
  }
  return check_done();
}
