// The adjoint of nbody. It keeps the positions of each step and computes the pairs again.
#include "hand.h"

#include "../kernels/nbody.c"

/* Vectors are stored as n x's, n y's and n z's, so that the loop over partners vectorises. */
static void pairs_back(int n, const double *x, const double *mass, const double *d_a, double *restrict d_x,
                       double *restrict d_mass) {
  ANY_ORDER
  const double softening = 0.05, gravity = 1.0 / n;
  for (int i = 0; i < n; i++) {
    double own[3] = {0, 0, 0}, own_mass = 0;
#pragma clang loop vectorize(assume_safety)
    for (int j = i + 1; j < n; j++) {
      double d[3], seed[3], r2 = softening, along_i = 0, along_j = 0;
      for (int k = 0; k < 3; k++) {
        d[k] = x[k * n + j] - x[k * n + i];
        r2 += d[k] * d[k];
        seed[k] = mass[j] * d_a[k * n + i] - mass[i] * d_a[k * n + j];
        along_i += d_a[k * n + i] * d[k];
        along_j += d_a[k * n + j] * d[k];
      }
      double inverse = 1 / r2, pull = gravity * inverse * sqrt(inverse);
      double radial = 3 * inverse * (mass[j] * along_i - mass[i] * along_j);
      d_mass[j] += pull * along_i;
      own_mass += pull * along_j;
      for (int k = 0; k < 3; k++) {
        double d_d = pull * (seed[k] - radial * d[k]);
        d_x[k * n + j] += d_d;
        own[k] += d_d;
      }
    }
    d_mass[i] -= own_mass;
    for (int k = 0; k < 3; k++) d_x[k * n + i] -= own[k];
  }
}

static double hand_gradient(void) {
  const int size = 3 * n;
  const double dt = 1.0 / steps;
  double *history = bench_zeros((size_t)steps * size), *scratch = bench_zeros(3 * size + 2 * n);
  double *d_x = scratch, *d_v = d_x + size, *d_a = d_v + size, *mass = d_a + size, *d_mass = mass + n;
  for (int t = 0; t < steps; t++) {
    drift(n, bodies, dt / 2);
    accelerations(n, bodies, acceleration);
    for (int i = 0; i < n; i++)
      for (int k = 0; k < 3; k++) {
        history[(size_t)t * size + k * n + i] = bodies[i].position[k];
        bodies[i].velocity[k] += dt * acceleration[3 * i + k];
      }
    drift(n, bodies, dt / 2);
  }
  double inertia = 0;
  for (int i = 0; i < n; i++) {
    mass[i] = bodies[i].mass;
    for (int k = 0; k < 3; k++) {
      d_x[k * n + i] = 2 * mass[i] * bodies[i].position[k];
      d_mass[i] += bodies[i].position[k] * bodies[i].position[k];
    }
    inertia += mass[i] * d_mass[i];
  }
  for (int t = steps - 1; t >= 0; t--) {
    for (int c = 0; c < size; c++) {
      d_v[c] += dt / 2 * d_x[c];
      d_a[c] = dt * d_v[c];
    }
    pairs_back(n, history + (size_t)t * size, mass, d_a, d_x, d_mass);
    for (int c = 0; c < size; c++) d_v[c] += dt / 2 * d_x[c];
  }
  for (int i = 0; i < n; i++) {
    d_bodies[i].mass += d_mass[i];
    for (int k = 0; k < 3; k++) {
      d_bodies[i].position[k] += d_x[k * n + i];
      d_bodies[i].velocity[k] += d_v[k * n + i];
    }
  }
  free(history), free(scratch);
  return inertia;
}
