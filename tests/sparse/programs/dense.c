/* A dense Jacobian takes the fewest runs, in either mode, and can itself be differentiated. */
#include <malloc.h>

#include "sparse_check.h"

typedef struct {
  int n, m, runs;
} Sizes;

static void model(const double *x, double *y, void *data) {
  Sizes *sizes = data;
  double *squares = malloc((sizes->n + 1) * sizeof *x);
  /* The first of these finds zeros, and the later ones do not. */
  for (int i = 0; i < sizes->m; i++) {
    memset(squares, 0, sizes->n * sizeof *x), y[i] = 0;
    for (int j = 0; j < sizes->n; j++) squares[j] += x[j] * x[j];
    for (int j = 0; j < sizes->n; j++) y[i] += (i + 2 * j + 1) * squares[j];
  }
  free(squares), sizes->runs++;
}

static int runs_for(int n, int m) {
  Sizes sizes = {n, m};
  double x[MOST], y[MOST], jacobian[MOST * MOST];
  fill(x, n, 0);
  REQUIRE(enzyme_jacobian(model, x, n, y, m, jacobian, &sizes) == 0);
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      REQUIRE(is_close(jacobian[i * n + j], 2 * (i + 2 * j + 1) * x[j], 1e-13, i, j));
      y[i] -= (i + 2 * j + 1) * x[j] * x[j];
    }
    REQUIRE(fabs(y[i]) < 1e-9);
  }
  return sizes.runs;
}

static void polar(const double *x, double *y, void *data) { y[0] = x[0] * cos(x[1]), y[1] = x[0] * sin(x[1]); }

static double area(double radius, double angle) {
  double x[] = {radius, angle}, y[2], j[4];
  enzyme_jacobian(polar, x, 2, y, 2, j, NULL);
  return radius * (j[0] * j[3] - j[1] * j[2]);
}

/* A batch over a gradient keeps the tangents of that gradient's tape. */
static double iterate(double x, int n) {
  for (int i = 0; i < n; i++) x = sin(x);
  return x;
}

static double slope(double x, int n) { return __enzyme_autodiff((void *)iterate, x, n); }
void __enzyme_fwddiff_batch(void *, ...);
static void store_slope(const double *x, double *y, int n) { *y = slope(*x, n); }

static size_t held_after_a_batch(int n) {
  double x = 1, dx[] = {1, 2}, y, dy[2];
  __enzyme_fwddiff_batch((void *)store_slope, enzyme_width, 2, &x, dx, dx + 1, &y, dy, dy + 1, n);
  REQUIRE(is_close(dy[1], (slope(x + 1e-5, n) - slope(x - 1e-5, n)) / 1e-5, 1e-7, 0, 0));
  return mallinfo2().uordblks;
}

int main(int argc, char **argv) {
  int runs[] = {runs_for(0, 3), runs_for(3, 0), runs_for(3, 5), runs_for(24, 30), runs_for(50, 60), runs_for(60, 1), runs_for(60, 7)};
  /* `--check` takes a line at a time. */
  REQUIRE(argc > 1 || memcmp(runs, (int[]){1, 1, 1, 1, 3, 1, 2}, sizeof runs) == 0);
  REQUIRE(is_close(__enzyme_autodiff((void *)area, 3.0, enzyme_const, 0.4), 6, 1e-12, 0, 0));
  size_t held = held_after_a_batch(99 + argc);
  REQUIRE(argc > 1 || held_after_a_batch(99 + argc) == held);
  puts("ok");
}
