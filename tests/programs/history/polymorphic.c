// A time loop that calls through pointers in the caller's records, as C does for classes. The two laws keep a float and
// a pointer at one offset, and each observer takes the simulation's `void *` for a type of its own.
#include <math.h>
#include <sys/time.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

enum { CELLS = 6 };
typedef struct Law {
  double (*force)(const struct Law *, double);
} Law;
typedef struct {
  Law law;
  double stiffness;
} Spring;
typedef struct {
  Law law;
  double *coefficients;
} Series;
typedef struct {
  double *scales, *values;
} Plot;
typedef struct {
  double step, *position, energy;
  Law *laws[2];
  void (*observe)(void *);
} Simulation;

static double spring(const Law *law, double x) { return -((const Spring *)law)->stiffness * sin(x); }
static double series(const Law *law, double x) { return x * ((const Series *)law)->coefficients[1]; }
static void add_energy(void *data) { ((Simulation *)data)->energy += pow(((Simulation *)data)->position[0], 2); }
void rescale(void *data) { ((Plot *)data)->values[0] *= ((Plot *)data)->scales[0]; }
void (*other_observer)(void *) = rescale;
static long waited;

static double run(Simulation *s, int steps) {
  for (int t = 0; t < steps; t++) {
    struct timeval now;
    gettimeofday(&now, 0), waited += now.tv_usec;
    for (int i = 0; i < CELLS; i++) s->position[i] += s->step * s->laws[i % 2]->force(s->laws[i % 2], s->position[(i + 1) % CELLS]);
    s->observe(s);
  }
  return s->energy;
}

static double value(double stiffness, double slope, double *gradient) {
  double position[CELLS] = {1, .5, .2, -.3, .7, .1}, coefficients[2] = {0, slope}, d_position[CELLS] = {0}, d_coefficients[2] = {0};
  Spring one = {{spring}, stiffness}, d_one = {{spring}};
  Series two = {{series}, coefficients}, d_two = {{series}, d_coefficients};
  Simulation s = {0.01, position, 0, {&one.law, &two.law}, add_energy}, d = {0, d_position, 0, {&d_one.law, &d_two.law}};
  volatile int steps = 200;
  if (!gradient) return run(&s, steps);
  __enzyme_autodiff((void *)run, &s, &d, steps);
  gradient[0] = d_one.stiffness, gradient[1] = d_coefficients[1];
  return s.energy;
}

int main(void) {
  double gradient[2], h = 1e-6;
  CHECK(value(2, 0.5, gradient), value(2, 0.5, 0));
  CHECK_TOL(gradient[0], (value(2 + h, 0.5, 0) - value(2 - h, 0.5, 0)) / (2 * h), 1e-6);
  CHECK_TOL(gradient[1], (value(2, 0.5 + h, 0) - value(2, 0.5 - h, 0)) / (2 * h), 1e-6);
  return check_done();
}
