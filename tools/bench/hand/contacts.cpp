// The adjoint of contacts. Each pair adds its forces as soon as its energy is known.
#include <vector>

#include "hand.h"

#include "../irregular/contacts.cpp"

static double hand_gradient(void) {
  ANY_ORDER
  auto &[spheres, d_spheres, partners] = *problem;
  double total = 0;
  for (size_t i = 0; i < spheres.size(); i++) {
    const Sphere a = spheres[i];
    Sphere d_a = {};
    for (int j : partners[i]) {
      const Sphere &b = spheres[j];
      double apart[3], squared = 0, reach = a.radius + b.radius;
      for (int k = 0; k < 3; k++) apart[k] = a.centre[k] - b.centre[k], squared += apart[k] * apart[k];
      if (squared >= reach * reach) continue;
      double distance = std::sqrt(squared), overlap = reach - distance, product = a.radius * b.radius;
      double per_overlap = std::sqrt(product / reach * overlap) * overlap * overlap, term = per_overlap * overlap;
      double force = 3.5 * per_overlap, half = 0.5 * term / (product * reach), along = force / distance;
      total += term;
      d_a.radius += force + half * b.radius * b.radius;
      d_spheres[j].radius += force + half * a.radius * a.radius;
      for (int k = 0; k < 3; k++) d_a.centre[k] -= along * apart[k], d_spheres[j].centre[k] += along * apart[k];
    }
    d_spheres[i].radius += d_a.radius;
    for (int k = 0; k < 3; k++) d_spheres[i].centre[k] += d_a.centre[k];
  }
  return total;
}
