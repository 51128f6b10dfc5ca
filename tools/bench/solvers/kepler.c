/* Many solves of one cheap equation: prints the gradient's time over the function's. With TAPED they are not declared. */
#include <enzyme/enzyme.h>
#include <enzyme/solve.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

typedef struct {
  double mean, eccentricity;
} Orbit;

static void kepler(const double *x, double *r, const Orbit *o) { *r = *x - o->eccentricity * sin(*x) - o->mean; }

static void newton(double *x, const Orbit *o) {
  for (double r = 1; fabs(r) > 1e-13;) kepler(x, &r, o), *x -= r / (1 - o->eccentricity * cos(*x));
}

static double total(double eccentricity, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) {
    Orbit o = {3.0 * i / n, eccentricity};
    double x = o.mean;
#ifdef TAPED
    newton(&x, &o);
#else
    __enzyme_solve(kepler, newton, &x, 1, &o, 1e-12);
#endif
    sum += x * x;
  }
  return sum;
}

int main(void) {
  volatile double eccentricity = 0.3, value, slope;
  clock_t start = clock();
  for (int k = 0; k < 200; k++) value = total(eccentricity, 2000);
  clock_t middle = clock();
  for (int k = 0; k < 200; k++) slope = __enzyme_autodiff(total, eccentricity, 2000);
  printf("%.2f %.15g\n", (double)(clock() - middle) / (middle - start), slope);
}
