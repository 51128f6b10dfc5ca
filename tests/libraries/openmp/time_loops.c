// Long loops around regions, which are checkpointed. Forward mode has no replays, and is the truth.
#include <omp.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
extern int enzyme_memory_budget;

enum { N = 1500, STEPS = 120 };

/* Chaotic, so a replay that rounds a sum in another way soon has other values. */
static double coupled(double *u, double *w, int n, int steps) {
  double mean = 0.5;
  for (int t = 0; t < steps; t++) {
    double sum = 0;
#pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < n; i++) sum += u[i] = 0.9 * u[i] + 0.1 * sin(i * mean / n + u[i]);
    mean = 3.9 * (mean + 1e-3 * sum / n) * (0.999 - mean);
  }
  return mean;
}

static double scattered(double *u, double *w, int n, int steps) {
  int *visits = calloc(n, sizeof *visits), t = 0;
  double scale = 1, total = 0;
  do {
#pragma omp parallel
    {
#pragma omp for schedule(dynamic, 50)
      for (int i = 0; i < n; i++) {
        double *own = malloc(2 * sizeof *own);
        for (int k = 0; k < 2 + (n < 0); k++) own[k] = u[(i + k + visits[i]) % n];
        w[7 * i % n] = own[0] == 0 ? own[1] : 0.6 * own[0] + 0.4 * sin(own[1]);
        visits[i] += w[7 * i % n] > 0.5, free(own);
      }
#pragma omp single
      scale = 1 + 0.02 * cos(w[t]);
#pragma omp for schedule(guided)
      for (int i = 0; i < n; i++) u[i] = scale * w[i];
    }
  } while (++t < steps && u[0] > -9);
  /* This overwrites what the replays read. */
#pragma omp parallel for reduction(+ : total)
  for (int i = 0; i < n; i++) total += u[i] *= u[i], w[i] = visits[i] = 0;
  free(visits);
  return total;
}

static double u[N], w[N], du[N], dw[N], last[N], direction[N];

static void start(void) {
  for (int i = 0; i < N; i++) u[i] = 0.1 + 0.8 * (i * 37 % 101) / 101, w[i] = du[i] = dw[i] = 0;
}

#define CHECK_MODEL(f, budget)                                            \
  do {                                                                    \
    start();                                                              \
    for (int i = 0; i < N; i++) du[i] = direction[i] = 1 + i % 3;         \
    double want = __enzyme_fwddiff(f, u, du, w, dw, N, STEPS), got = 0;   \
    memcpy(last, u, sizeof u), start();                                   \
    __enzyme_autodiff(f, enzyme_memory_budget, budget, u, du, w, dw, N, STEPS); \
    for (int i = 0; i < N; i++) got += du[i] * direction[i];              \
    CHECK_TOL(got / want, 1, 1e-7);                                       \
    CHECK(memcmp(last, u, sizeof u), 0);                                  \
  } while (0)

int main(void) {
  CHECK_MODEL(coupled, 300000);
  CHECK_MODEL(scattered, 600000);
  return check_done();
}
