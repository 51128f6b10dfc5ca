// What a region shares with the code around it: variables, functions and the turns of reductions.
#include <omp.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;

enum { N = 200 };

/* `rate` changes under its own name, and `shift` under another. */
static double changed(double x, int n) {
  double rate = 0, shift = 0, *same = &shift, total = 0;
#pragma omp parallel
  {
#pragma omp single
    rate = x * x, *same = 3 * x;
#pragma omp for reduction(+ : total)
    for (int i = 0; i < n; i++) total += rate + shift;
  }
  return total;
}

static void __attribute__((noinline)) leave_garbage(void) {
  volatile long words[64];
  for (int k = 0; k < 64; k++) words[k] = 0x1234567800 + k;
}

/* `scratch` may have no value. */
static double unset(double x, double *work, int n, int uses_work) {
  double *scratch, total = 0;
  if (uses_work) scratch = work;
#pragma omp parallel for reduction(+ : total)
  for (int i = 0; i < n; i++) total += uses_work ? (scratch[i] = x * i, x * scratch[i]) : x;
  return total;
}

__attribute__((annotate("enzyme_inactive"), noinline)) static int count(int n) {
  int total = 0;
#pragma omp parallel for reduction(+ : total) if (n < 0)
  for (int i = 0; i < n; i++) total += i % 2;
  return total;
}

/* Only some threads reach the inner reduction, which must not take their turn in the outer one. */
static double nested(double x, int n) {
  double total = 0;
#pragma omp parallel for reduction(+ : total)
  for (int i = 0; i < n; i++) total += x * (i == n - 1 ? count(n) : 1);
  return total;
}

static double squares(const double *x, int n, int depth) {
  if (depth) return 1.5 * squares(x, n, depth - 1) + x[0];
  double sum = 0;
  for (int i = 0; i < n; i++) sum += x[i] * x[i];
  return sum;
}

/* The same function runs before the team, in it and after it. */
static double everywhere(const double *x, int n, int depth) {
  double total = squares(x, n, depth);
#pragma omp parallel for reduction(+ : total)
  for (int k = 0; k < 4; k++) total += squares(x, n, depth);
  return total + squares(x, n, depth);
}

int main(void) {
  for (volatile int n = 2, depth = 1; n <= N; n *= 10) {
    double x[N], dx[N] = {0};
    for (int i = 0; i < n; i++) x[i] = 1;
    __enzyme_autodiff(everywhere, x, dx, n, depth);
    CHECK(dx[0], 24), CHECK(dx[n - 1], 18);
  }
  static double work[N];
  CHECK(__enzyme_autodiff(changed, 2.0, N), 7 * N);
  for (int uses_work = 0; uses_work < 2; uses_work++) {
    leave_garbage();
    CHECK(__enzyme_autodiff(unset, 2.0, enzyme_const, work, N, uses_work), uses_work ? 2 * N * (N - 1) : N);
  }
  CHECK(__enzyme_autodiff(nested, 2.0, N), N - 1 + N / 2);
  return check_done();
}
