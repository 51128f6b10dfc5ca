// A reverse rule reads its pointer arguments, which are overwritten afterwards in several ways.
#include <stdlib.h>
#include <string.h>
#include "check.h"
double __enzyme_autodiff(void *, ...);
void *__enzyme_augmentfwd(void *, ...);
void __enzyme_reverse(void *, ...);
extern int enzyme_nofree;

__attribute__((noinline)) void raise_e(double *y, const double *x) { *y = exp(*x); }
void *raise_forward(double *y, double *dy, const double *x, double *dx) { return raise_e(y, x), NULL; }
void raise_reverse(double *y, double *dy, const double *x, double *dx, void *tape) {
  *dx += (*y + exp(*x)) / 2 * *dy, *dy = 0;
}
void *__enzyme_register_gradient_raise[] = {raise_e, raise_forward, raise_reverse};

static double result_reused(double *x, int n) {
  double total = 0, y;
  for (int i = 0; i < n; i++) raise_e(&y, x + i), total += y * y;
  return total;
}

static double argument_overwritten(double *x, int n) {
  double y, total = 0;
  for (int i = 0; i < n; i++) raise_e(&y, x), x[0] = 0.5 * y * x[1], total += x[0] * x[0];
  return total;
}

static double copied_over(double *x, int n) {
  double *buffer = malloc(2 * sizeof *x), total = 0;
  for (int i = 0; i < n; i++) memcpy(buffer, x + i, sizeof *x), raise_e(buffer + 1, buffer), total += buffer[1];
  free(buffer);
  return total;
}

static double descend(double *x, int n) {
  if (n == 0) return x[0];
  double y;
  raise_e(&y, x), x[0] = 0.3 * y;
  return descend(x, n - 1) * y;
}

static void split(double *x, int n) { x[2] = argument_overwritten(x, n); }

static const double START[3] = {0.1, 0.4, -0.7};
static double at(double (*f)(double *, int), const double *start, double *end) {
  return f(memcpy(end, start, sizeof START), 3);
}

#define TRY(f)                                                 \
  memcpy(x, START, sizeof x), memset(dx, 0, sizeof dx);        \
  __enzyme_autodiff((void *)f, x, dx, n);                      \
  at(f, START, end);                                           \
  for (int i = 0; i < 3; i++) CHECK(x[i], end[i]);             \
  for (int i = 0; i < 3; i++) {                                \
    CENTRAL_DIFFERENCE(want, at(f, start, end), start[i]);     \
    CHECK_NEAR(dx[i], want);                                   \
  }

int main(void) {
  volatile int n = 3;
  double x[3], dx[3], end[3], start[3] = {0.1, 0.4, -0.7}, want;
  TRY(result_reused);
  TRY(argument_overwritten);
  TRY(copied_over);
  TRY(descend);

  memcpy(x, START, sizeof x);
  void *tape = __enzyme_augmentfwd((void *)split, x, dx, n);
  CENTRAL_DIFFERENCE(want, at(argument_overwritten, start, end), start[0]);
  for (int sweep = 0; sweep < 2; sweep++) {
    dx[0] = dx[1] = 0, dx[2] = 1;
    if (sweep) __enzyme_reverse((void *)split, x, dx, n, tape);
    else __enzyme_reverse((void *)split, enzyme_nofree, x, dx, n, tape);
    CHECK_NEAR(dx[0], want);
  }
  return check_done();
}
