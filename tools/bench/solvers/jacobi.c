/* A gradient through a Jacobi iteration: `jacobi ITERATIONS` prints its peak memory in KB, its time over the function's,
 * and the gradient. With TAPED the iteration itself is differentiated. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>
#include <stdio.h>
#include <time.h>

enum { N = 20000 };

/* `conductance` is scratch with a derivative, which each iteration writes. */
typedef struct {
  const double *p;
  double *conductance;
  int iterations;
} Model;

static void step(const double *x, double *next, const Model *m) {
  for (int i = 0; i < N; i++) m->conductance[i] = m->p[0] / (1 + x[i] * x[i]);
  for (int i = 0; i < N; i++) next[i] = m->conductance[i] * x[i ? i - 1 : N - 1] + m->p[1] * (i % 7) / 7;
}

static void iterate(double *x, const Model *m) {
  for (int k = 0; k < m->iterations; k++) {
    double *next = malloc(N * sizeof *next);
    step(x, next, m);
    memcpy(x, next, N * sizeof *x), free(next);
  }
}

static double loss(const double *p, int iterations) {
  double *x = calloc(N, sizeof *x), sum = 0;
  Model m = {p, malloc(N * sizeof(double)), iterations};
#ifdef TAPED
  iterate(x, &m);
#else
  __enzyme_fixed_point(step, iterate, x, N, &m, 1e-9);
#endif
  for (int i = 0; i < N; i++) sum += x[i] * x[i] / N;
  free(x), free(m.conductance);
  return sum;
}

int main(int count, char **words) {
  double p[2] = {0.1, 0.8}, dp[2] = {0};
  int iterations = count > 1 ? atoi(words[1]) : 1000;
  clock_t start = clock();
  volatile double value = loss(p, iterations);
  clock_t middle = clock();
  __enzyme_autodiff(loss, p, dp, iterations);
  double ratio = (double)(clock() - middle) / (middle - start);
  /* `getrusage` would count the process that started this one. */
  FILE *status = fopen("/proc/self/status", "r");
  long peak = 0;
  for (char line[256]; !peak && fgets(line, sizeof line, status);) sscanf(line, "VmHWM: %ld", &peak);
  printf("%ld %.2f %.15g %.15g\n", peak, ratio, dp[0], dp[1]);
}
