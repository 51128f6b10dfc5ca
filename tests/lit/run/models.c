// A hidden Markov model, Monte Carlo paths, a wave and a banded solver, against differences and a written tangent.
// RUN: enzyme-cc -O2 %s -o %t -lm && %t
// RUN: enzyme-cc -O2 -g -ffast-math --tape=checkpoint %s -o %t -lm && %t
// The input may be vectorised and unrolled already.
// RUN: %clang -O3 -march=native -c -emit-llvm %s -o %t.bc
// RUN: enzyme-opt %t.bc -O1 --emit=obj -o %t.o && %clang %t.o -o %t -lm && %t
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "../../programs/gradient_check.h"

// Sizes that the compiler cannot know.
int states = 3, steps = 23, cells = 19, band = 2;

// The scaled forward algorithm: x holds the logits of the transitions, then the means.
static double markov(const double *x) {
  int n = states;
  double *moves = malloc(n * n * sizeof *moves), belief[8], next[8], likelihood = 0;
  for (int i = 0; i < n; i++) {
    double total = 0;
    for (int j = 0; j < n; j++) total += moves[i * n + j] = exp(x[i * n + j]);
    for (int j = 0; j < n; j++) moves[i * n + j] /= total;
    belief[i] = 1.0 / n;
  }
  for (int t = 0; t < steps; t++) {
    double total = 0;
    for (int j = 0; j < n; j++) {
      double reach = 0, miss = sin(t) - x[n * n + j];
      for (int i = 0; i < n; i++) reach += belief[i] * moves[i * n + j];
      total += next[j] = reach * exp(-miss * miss);
    }
    for (int j = 0; j < n; j++) belief[j] = next[j] / total;
    likelihood += log(total);
  }
  free(moves);
  return likelihood;
}

static double noise(uint64_t *state) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (double)(*state >> 11) * 0x1p-52 - 1;
}

// An Asian option with a barrier, under stochastic volatility.
static double option(const double *x) {
  uint64_t state = 1;
  double payoff = 0;
  for (int path = 0; path < cells; path++) {
    double price = 1 + 0.1 * x[0], variance = 0.1 + 0.05 * x[1], mean = 0;
    for (int t = 0; t < steps && price < 1.4; t++) {
      price *= exp(0.01 * x[2] + 0.3 * sqrt(variance) * noise(&state));
      variance = fmax(variance + 0.1 * (0.1 - variance) + 0.05 * x[3] * noise(&state), 0.01);
      mean += price / steps;
    }
    payoff += fmax(mean - 0.8, 0);
  }
  return payoff;
}

// Leapfrog on three rotating buffers, with a receiver: x is the speed in each cell.
static double wave(const double *x) {
  int n = cells;
  double *all = calloc(3 * n, sizeof *all), *before = all, *now = all + n, *after = all + 2 * n, misfit = 0;
  for (int t = 0; t < steps; t++) {
    now[n / 2] += exp(-0.1 * t * t);
    for (int i = 1; i < n - 1; i++)
      after[i] = 2 * now[i] - before[i] + (0.4 + 0.1 * x[i]) * (now[i - 1] - 2 * now[i] + now[i + 1]);
    misfit += after[3] * after[3];
    double *spare = before;
    before = now, now = after, after = spare;
  }
  free(all);
  return misfit;
}

// By x[k], written out: the wave barely reaches the far cells, and differences would lose their slopes in rounding.
static double wave_slope(const double *x, int k) {
  int n = cells;
  double u[3][n], du[3][n], slope = 0;
  memset(u, 0, sizeof u), memset(du, 0, sizeof du);
  for (int t = 0; t < steps; t++) {
    int before = t % 3, now = (t + 1) % 3, after = (t + 2) % 3;
    u[now][n / 2] += exp(-0.1 * t * t);
    for (int i = 1; i < n - 1; i++) {
      double speed = 0.4 + 0.1 * x[i], bend = u[now][i - 1] - 2 * u[now][i] + u[now][i + 1];
      double dbend = du[now][i - 1] - 2 * du[now][i] + du[now][i + 1];
      u[after][i] = 2 * u[now][i] - u[before][i] + speed * bend;
      du[after][i] = 2 * du[now][i] - du[before][i] + speed * dbend + 0.1 * (i == k) * bend;
    }
    slope += 2 * u[after][3] * du[after][3];
  }
  return slope;
}

// Elimination in place, in band storage.
static double banded(const double *x) {
  int n = cells, w = band;
  double a[n][2 * w + 1], b[n], norm = 0;
  memcpy(b, x, sizeof b);
  for (int i = 0; i < n; i++)
    for (int k = 0; k <= 2 * w; k++) a[i][k] = x[(i + 3 * k) % n] + 5 * (k == w);
  for (int k = 0; k < n; k++)
    for (int i = k + 1; i < n && i <= k + w; i++) {
      double factor = a[i][w + k - i] / a[k][w];
      for (int j = k; j < n && j <= k + w; j++) a[i][w + j - i] -= factor * a[k][w + j - k];
      b[i] -= factor * b[k];
    }
  for (int i = n - 1; i >= 0; i--) {
    for (int j = i + 1; j < n && j <= i + w; j++) b[i] -= a[i][w + j - i] * b[j];
    b[i] /= a[i][w];
    norm += b[i] * b[i];
  }
  return norm;
}

int main(void) {
  CHECK_GRADIENT(markov, 12);
  CHECK_GRADIENT(option, 4);
  CHECK_GRADIENT_BY(wave, 19, want = wave_slope(x, i));
  CHECK_GRADIENT(banded, 19);
  return check_done();
}
