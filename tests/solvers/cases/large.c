/* Systems that are too large to factorise at once: by products alone, with the user's solver, and with a wrong one. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>

#include "check.h"

/* -u'' + wind u' = heat exp(u), with u = 0 at both ends. `flux` is scratch that the solver shares with the residual. */
typedef struct {
  int n;
  double heat, wind, *flux;
} Rod;

static void residual(const double *u, double *r, Rod *rod) {
  int n = rod->n;
  for (int i = 0; i <= n; i++) rod->flux[i] = (i < n ? u[i] : 0) - (i ? u[i - 1] : 0);
  for (int i = 0; i < n; i++)
    r[i] = (1 + rod->wind / n) * rod->flux[i] - rod->flux[i + 1] - rod->heat * exp(u[i]) / n / n;
}

typedef struct {
  int n;
  double below, pivots[];
} Factors;

static int alive, applied;
static double mistake;

static Factors *factorise(const double *u, const Rod *rod) {
  int n = rod->n;
  Factors *f = malloc(sizeof *f + n * sizeof(double));
  f->n = n, f->below = -1 - rod->wind / n, alive++;
  for (int i = 0; i < n; i++)
    f->pivots[i] = 1 - f->below - rod->heat * exp(u[i]) / n / n + (i ? f->below / f->pivots[i - 1] : 0);
  return f;
}

static void divide(const Factors *f, double below, double above, double *b) {
  for (int i = 1; i < f->n; i++) b[i] -= below / f->pivots[i - 1] * b[i - 1];
  for (int i = f->n - 1; i >= 0; i--) b[i] = (b[i] - (i + 1 < f->n ? above * b[i + 1] : 0)) / f->pivots[i];
}

static void apply(const Factors *f, int transposed, double *b) {
  divide(f, transposed ? -1 : f->below, transposed ? f->below : -1, b);
  b[0] *= 1 + mistake, applied++;
}

static void release(Factors *f) { free(f), alive--; }

static int newton(double *u, Rod *rod) {
  double *r = malloc(rod->n * sizeof *r);
  for (int k = 0; k < 6; k++) {
    residual(u, r, rod);
    Factors *f = factorise(u, rod);
    divide(f, f->below, -1, r), release(f);
    for (int i = 0; i < rod->n; i++) u[i] -= r[i];
  }
  free(r);
  return 0;
}

/* It uses what the residual leaves behind, as well as the solution. */
static double loss(double heat, double wind, int n, int has_own) {
  double *u = calloc(n, sizeof *u), sum = 0;
  Rod rod = {n, heat, wind, malloc((n + 1) * sizeof(double))};
  if (has_own) __enzyme_solve(residual, newton, u, n, &rod, 1e-12, factorise, apply, release);
  else __enzyme_solve(residual, newton, u, n, &rod, 1e-12);
  for (int i = 0; i < n; i++) sum += u[i] * i / n / n;
  sum += n * rod.flux[0];
  free(u), free(rod.flux);
  return sum;
}

typedef struct {
  double heat, wind;
} Pair;
Pair __enzyme_autodiff_pair(void *, ...);

static void check(int n, int has_own) {
  double heat = 1.5, wind = 4;
  Pair gradient = __enzyme_autodiff_pair(loss, heat, wind, n, has_own);
  CHECK_TOL(gradient.heat, (loss(heat + 1e-4, wind, n, 0) - loss(heat - 1e-4, wind, n, 0)) / 2e-4, 1e-7);
  CHECK_TOL(gradient.wind, (loss(heat, wind + 1e-4, n, 0) - loss(heat, wind - 1e-4, n, 0)) / 2e-4, 1e-7);
  CHECK_TOL(__enzyme_fwddiff(loss, heat, 1.0, wind, 2.0, n, has_own), gradient.heat + 2 * gradient.wind, 1e-8);
  CHECK(alive, 0);
}

int main(int count, char **arguments) {
  check(10, 0), check(200, 0);
  if (count > 1) check(atoi(arguments[1]), 0);
  check(3000, 1);
  CHECK(applied > 0 && applied < 40, 1);
  mistake = 0.5, check(10, 1), check(3000, 1);
  return check_done();
}
