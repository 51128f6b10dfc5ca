// The adjoint of elements. It keeps nothing, and computes each triangle again.
#include "hand.h"

#include "../irregular/elements.c"

static double hand_gradient(void) {
  ANY_ORDER
  double total = primal();
  for (int e = 0; e < mesh.triangles; e++) {
    const int *c = mesh.corner[e];
    double gx[3], gy[3], ux = 0, uy = 0, rx = 0, ry = 0;
    for (int i = 0; i < 3; i++) {
      const double *next = xy + 2 * c[(i + 1) % 3], *last = xy + 2 * c[(i + 2) % 3];
      gx[i] = next[1] - last[1], gy[i] = last[0] - next[0];
      ux += gx[i] * u[c[i]], uy += gy[i] * u[c[i]];
      rx += gx[i] * residual[c[i]], ry += gy[i] * residual[c[i]];
    }
    double per_area = 1 / (gx[0] * gy[1] - gx[1] * gy[0]);
    ux *= per_area, uy *= per_area;
    double damping = 1 / (1 + ux * ux + uy * uy), k = exp(log_k[e]) * sqrt(damping), flux = k * (rx * ux + ry * uy);
    double d_ux = (k * rx - flux * damping * ux) * per_area, d_uy = (k * ry - flux * damping * uy) * per_area;
    double d_area = -(d_ux * ux + d_uy * uy), d_gx[3], d_gy[3];
    d_log_k[e] += flux;
    for (int i = 0; i < 3; i++) {
      d_gx[i] = k * ux * residual[c[i]] + d_ux * u[c[i]], d_gy[i] = k * uy * residual[c[i]] + d_uy * u[c[i]];
      d_u[c[i]] += d_ux * gx[i] + d_uy * gy[i];
    }
    d_gx[0] += d_area * gy[1], d_gy[1] += d_area * gx[0], d_gx[1] -= d_area * gy[0], d_gy[0] -= d_area * gx[1];
    for (int i = 0; i < 3; i++) {
      d_xy[2 * c[i]] += d_gy[(i + 1) % 3] - d_gy[(i + 2) % 3];
      d_xy[2 * c[i] + 1] += d_gx[(i + 2) % 3] - d_gx[(i + 1) % 3];
    }
  }
  return total;
}
