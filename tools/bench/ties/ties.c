// Each function is built with its shortcut and without. The gradients must agree, and their times are compared.
#include <math.h>
#include <stdio.h>
#include <time.h>

void __enzyme_autodiff(void *, ...);

enum { SIDE = 200, COUNT = SIDE * SIDE, ROUNDS = 7 };
static double a[COUNT], work[COUNT], gradient[COUNT], work_shadow[COUNT];

static inline double elimination(double *a, double *unused, int n, int skips) {
  double logarithm = 0;
  for (int k = 0; k < n; k++) {
    logarithm += log(a[k * n + k]);
    for (int i = k + 1; i < n; i++) {
      if (skips && a[i * n + k] == 0) continue;
      double factor = a[i * n + k] /= a[k * n + k];
      for (int j = k + 1; j < n; j++) a[i * n + j] -= factor * a[k * n + j];
    }
  }
  return logarithm;
}

static inline double sum(double *a, double *unused, int n, int skips) {
  double total = 0;
  for (int i = 0; i < n * n; i++) total += skips && a[i] == 0 ? 0 : sin(a[i]) * exp(-a[i]);
  return total;
}

static inline double map(double *a, double *y, int n, int skips) {
  for (int i = 0; i < n * n; i++) y[i] = skips && a[i] == 0 ? 1 : 1 + a[i] * (2 + a[i]);
  return y[n];
}

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

/* Returns the least time. With `has_zeros`, all entries but a band are zero. */
static double timed(void (*differentiate)(void), int has_zeros, double *checksum) {
  double least = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    for (int i = 0; i < COUNT; i++) {
      int distance = i / SIDE - i % SIDE;
      a[i] = !distance ? SIDE : has_zeros && distance * distance > 25 ? 0 : sin(i);
      gradient[i] = 0, work_shadow[i] = 1;
    }
    double start = seconds();
    differentiate();
    least = fmin(least, seconds() - start);
  }
  *checksum = 0;
  for (int i = 0; i < COUNT; i++) *checksum += cos(i) * gradient[i];
  return least;
}

static int compare(const char *name, void (*with)(void), void (*without)(void)) {
  double ratios[2], ours, theirs;
  for (int has_zeros = 0; has_zeros < 2; has_zeros++) {
    ratios[has_zeros] = timed(with, has_zeros, &ours) / timed(without, has_zeros, &theirs);
    if (!(fabs(ours - theirs) <= 1e-9 * fabs(theirs))) return printf("%s: the gradients differ\n", name), 1;
  }
  printf("%-12s %10.2f %14.0f\n", name, ratios[0], ratios[1]);
  return 0;
}

static volatile int side = SIDE;
#define VERSION(name, skips)                                                                 \
  static double name##skips(double *a, double *y, int n) { return name(a, y, n, skips); }    \
  static void gradient_of_##name##skips(void) {                                              \
    __enzyme_autodiff((void *)name##skips, a, gradient, work, work_shadow, side);            \
  }
#define BOTH(name) VERSION(name, 0) VERSION(name, 1)
#define COMPARE(name) compare(#name, gradient_of_##name##1, gradient_of_##name##0)

BOTH(elimination)
BOTH(sum)
BOTH(map)

int main(void) {
  printf("%-12s %10s %14s\n", "function", "no tie", "95% are ties");
  return COMPARE(elimination) | COMPARE(sum) | COMPARE(map);
}
