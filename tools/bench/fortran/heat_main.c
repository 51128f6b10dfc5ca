// Runs heat.f90 on the data of ../kernels/heat.c.
#include "../kernels/bench.h"

double misfit(int, int, int, double, double *, double *, double *, double *);
void misfit_gradient(int, int, int, double, double *, double *, double *, double *, double *, double *, double *);

static int nx, ny, steps;
static double dt, *initial, *d_initial, *diffusivity, *d_diffusivity, *measured, *work, *d_work;

static double primal(void) { return misfit(nx, ny, steps, dt, initial, diffusivity, measured, work); }

static double gradient(void) {
  misfit_gradient(nx, ny, steps, dt, initial, d_initial, diffusivity, d_diffusivity, measured, work, d_work);
  return BENCH_NO_VALUE;
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  nx = bench_size(150), ny = bench_size(110), steps = bench_scaled(500, 1);
  dt = fmin(0.2, 100.0 / steps);
  int cells = nx * ny;
  initial = bench_random(cells, 0, 0.1), d_initial = bench_zeros(cells);
  for (int j = 0; j < ny; j++)
    for (int i = 0; i < nx; i++) initial[j * nx + i] += sin(0.08 * i) * cos(0.06 * j);
  diffusivity = bench_random(cells, 0.5, 1.1), d_diffusivity = bench_zeros(cells);
  measured = bench_random(cells, 0, 0.2);
  work = bench_zeros(2 * cells), d_work = bench_zeros(2 * cells);
  bench_workspace(work, d_work, 2 * cells);
  bench_input("initial", initial, d_initial, cells);
  bench_input("diffusivity", diffusivity, d_diffusivity, cells);
  return bench_run(primal, gradient);
}
