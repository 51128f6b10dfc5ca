// The adjoint of heat. The transposed stencil gathers, and the steps are replayed in segments that stay in cache.
#include "hand.h"

#include "../kernels/heat.c"

static inline double laplacian(const double *u, int c, int nx) {
  return u[c - 1] + u[c + 1] + u[c - nx] + u[c + nx] - 4 * u[c];
}

/* `flux` is zero on the boundary and for a row beyond it, so the second loop needs no special cases. */
static void step_back(int nx, int ny, double dt, const double *diffusivity, const double *u, double *restrict d_u,
                      double *restrict d_diffusivity, double *restrict flux) {
  for (int j = 1; j < ny - 1; j++)
    for (int c = j * nx + 1; c < (j + 1) * nx - 1; c++) {
      double seed = dt * d_u[c];
      d_diffusivity[c] += seed * laplacian(u, c, nx);
      flux[c] = seed * diffusivity[c];
    }
  for (int c = 0; c < nx * ny; c++) d_u[c] += laplacian(flux, c, nx);
}

static double hand_gradient(void) {
  const int length = ceil(sqrt(steps)), segments = (steps + length - 1) / length;
  const size_t cells = nx * ny, bytes = sizeof(double) * cells;
  static double *starts, *states, *flux, *d_u; /* an optimiser calls this many times, so the buffers are kept */
  if (!starts) {
    starts = bench_zeros(segments * cells), states = bench_zeros(length * cells);
    flux = bench_zeros(cells + 2 * nx) + nx, d_u = bench_zeros(cells);
  }
  double *u = work, *next = work + cells, sum = 0;
  memcpy(u, initial, bytes);
  memcpy(next, initial, bytes);
  for (int t = 0; t < steps; t++) {
    if (t % length == 0) memcpy(starts + t / length * cells, u, bytes);
    step(nx, ny, dt, diffusivity, u, next);
    double *old = u;
    u = next;
    next = old;
  }
  for (size_t c = 0; c < cells; c++) {
    d_u[c] = u[c] - measured[c];
    sum += d_u[c] * d_u[c];
  }
  for (int t = 1; t < length; t++) memcpy(states + t * cells, initial, bytes); /* for the boundary */
  for (int s = segments - 1; s >= 0; s--) {
    int count = s == segments - 1 ? steps - s * length : length;
    memcpy(states, starts + s * cells, bytes);
    for (int t = 1; t < count; t++) step(nx, ny, dt, diffusivity, states + (t - 1) * cells, states + t * cells);
    for (int t = count - 1; t >= 0; t--)
      step_back(nx, ny, dt, diffusivity, states + t * cells, d_u, d_diffusivity, flux);
  }
  for (size_t c = 0; c < cells; c++) d_initial[c] += d_u[c];
  return 0.5 * sum;
}
