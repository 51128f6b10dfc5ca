/* Tasks and nested regions, in both modes. The argument is the number of rounds. */
#include <omp.h>
#include <stdlib.h>

enum { INPUTS = 6, OUTPUTS = 3 };
typedef double Real;
void model(int which, const Real *x, Real *y);
#include "../differences.h"

static double tree(const double *x, int count) {
  if (count == 1) return sin(*x);
  double left, right;
#pragma omp task shared(left) if (count > 2)
  left = tree(x, count / 2);
#pragma omp task shared(right) final(count < 4)
  right = tree(x + count / 2, count - count / 2);
#pragma omp taskwait
  return left * right + left;
}

/* Only dependences order these tasks, and only the region's end waits for the last. */
static void chains(const double *x, double *y) {
  double a[INPUTS];
  memcpy(a, x, sizeof a);
#pragma omp parallel
#pragma omp single nowait
  for (int k = 0; k < 3 * INPUTS; k++) {
    int to = k % INPUTS, from = (k + 2) % INPUTS;
    double factor = x[k % 2];
#pragma omp task depend(inout : a[to]) depend(in : a[from])
    a[to] = a[to] * cos(a[from]) + factor;
  }
  for (int i = 0; i < INPUTS; i++) y[i % OUTPUTS] += a[i];
}

/* Tasks that run on one thread share its sum, and a barrier waits for them. */
static void sums(const double *x, double *y) {
  double own[64] = {0};
#pragma omp parallel num_threads(3)
  {
#pragma omp for
    for (int i = 0; i < 4 * INPUTS; i++) {
#pragma omp task
      own[omp_get_thread_num()] += x[i % INPUTS] * x[i / 4];
    }
#pragma omp taskgroup
    {
      double sum = own[omp_get_thread_num()];
#pragma omp task
#pragma omp critical
      y[0] += sum * x[0];
    }
  }
}

static void nested(const double *x, double *y) {
  double product = x[0];
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < OUTPUTS; i++) {
    double sum = 0, scale = exp(x[i]);
#pragma omp parallel for num_threads(2) reduction(+ : sum)
    for (int j = 0; j < 20 * INPUTS; j++) {
      sum += scale * x[j % INPUTS] / 20;
#pragma omp critical
      product *= 1 + x[j % INPUTS] / 200;
    }
    y[i] = sum;
  }
  y[0] *= product;
}

void model(int which, const double *x, double *y) {
  if (which == 0) {
#pragma omp parallel
#pragma omp single
    y[0] = tree(x, INPUTS);
  }
  if (which == 1) chains(x, y);
  if (which == 2) sums(x, y);
  if (which == 3) nested(x, y);
}

int main(int count, char **arguments) {
  double x[INPUTS] = {0.3, -0.7, 1.1, 0.5, 0.9, -0.2};
  for (int round = 0; round < atoi(arguments[1]); round++) {
    omp_set_max_active_levels(1 + round % 2);
    for (int which = 0; which < 4; which++) compare(BOTH, which, x);
  }
  return check_done();
}
