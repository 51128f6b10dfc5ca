// An ensemble of damped pendulums, each integrated by one iteration of a `parallel for`.
#include "bench.h"

double __enzyme_autodiff(void *, ...);

static double energy(int count, int steps, const double *angles, const double *damping) {
  double sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < count; i++) {
    double angle = angles[i], speed = 0;
    for (int t = 0; t < steps; t++) {
      speed -= 0.02 * (sin(angle) + damping[i] * speed);
      angle += 0.02 * speed;
    }
    sum += speed * speed / 2 - cos(angle);
  }
  return sum;
}

static int count, steps;
static double *angles, *d_angles, *damping, *d_damping;

static double primal(void) { return energy(count, steps, angles, damping); }

static double gradient(void) {
  return __enzyme_autodiff((void *)energy, enzyme_primal_return, enzyme_const, count, enzyme_const, steps, enzyme_dup,
                           angles, d_angles, enzyme_dup, damping, d_damping);
}

int main(int argc, char **argv) {
  bench_init(argc, argv);
  count = bench_scaled(2000, 1), steps = bench_size(200);
  angles = bench_random(count, -2, 2), damping = bench_random(count, 0, 0.5);
  d_angles = bench_zeros(count), d_damping = bench_zeros(count);
  bench_input("angles", angles, d_angles, count);
  bench_input("damping", damping, d_damping, count);
  return bench_run(primal, gradient);
}
