/* One step's solve may have a longer tape than the budget. `solve` marks those that get checkpoints by default. */
#include <stdlib.h>
#include <string.h>

#include "gradient_check.h"

static volatile int size = 60;
static const char *const METHODS[] = {"slow", "quick"};
int method = 1;

static double sweep(int n, double k, const double *right, double *old, double *u) {
  double change = 0;
  for (int i = 0; i < n; i++) old[i] = u[i];
  for (int start = 0; start < n; start += n / 2)
    for (int i = start + 1; i < start + n / 2 - 1; i++) {
      u[i] = (right[i] + k * (old[i - 1] + old[i + 1])) / (1 + 2 * k);
      change += fabs(u[i] - old[i]);
    }
  return change;
}

static double only_computes(const double *x) {
  int n = size;
  double u[60], old[60], right[60];
  for (int i = 0; i < n; i++) u[i] = sin(x[0] * i);
  for (int t = 0; t < n / 20; t++) {
    for (int i = 0; i < n; i++) right[i] = u[i];
    while (sweep(n, 3 + x[1], right, old, u) > 1e-14) continue;
  }
  return u[7];
}

static double chooses(const double *x) {
  int n = size;
  double u[60], old[60], right[60];
  for (int i = 0; i < n; i++) u[i] = sin(x[0] * i);
  for (int t = 0; t < n / 20; t++) {
    for (int i = 0; i < n; i++) right[i] = u[i];
    if (!strcmp(METHODS[(method + t) % 2], "slow"))
      for (int k = 0; k < 9999 && sweep(n, 3 + x[1], right, old, u) > 1e-14;) k++; // solve
    else
      for (int k = 0; k < 9999 && sweep(n, 2 + x[1], right, old, u) > 1e-14;) k++; // solve
  }
  return u[7];
}

int main(void) {
  CHECK_GRADIENT(only_computes, 2);
  CHECK_GRADIENT(chooses, 2);
  return check_done();
}
