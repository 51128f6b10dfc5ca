// Lambdas that capture active values, by reference and by value, on each kind of unknowns.
#include <array>
#include <cmath>
#include <enzyme/enzyme>
#include <enzyme/solve>
#include <stdexcept>
#include <vector>

#include "check.h"

using Vector = std::vector<double>;

template <class T> T anomaly(const std::array<T, 2> &orbit) {
  T mean = orbit[0], e = orbit[1], x = mean;
  auto kepler = [&mean, e](T x) { return x - e * std::sin(x) - mean; };
  auto bisect = [&](T &x) {
    if (e >= 1) throw std::domain_error("no ellipse");
    T low = 0, high = 4;
    for (int k = 0; k < 60; k++) x = (low + high) / 2, (kepler(x) < 0 ? low : high) = x;
  };
  enzyme::solve(x, kepler, bisect, 1e-5);
  return x;
}

// Implicit Euler for u' = -k u^2. In the residual, `u` is still the old state.
static double decay(const Vector &k) {
  Vector u(k.size(), 1.0);
  for (int t = 0; t < 3; t++) {
    auto step = [&](const Vector &v) {
      Vector next = u;
      for (size_t i = 0; i < v.size(); i++) next[i] -= 0.1 * k[i] * v[i] * v[i];
      return next;
    };
    auto iterate = [&](Vector &v) {
      if (k[0] < 0) throw std::domain_error("it grows");
      for (int turn = 0; turn < 60; turn++) v = step(v);
    };
    enzyme::fixed_point(u, step, iterate, 1e-14);
  }
  double sum = 0;
  for (double each : u) sum += each;
  return sum;
}

static double exact_slope(double k) {
  double u = 1, du = 0;
  for (int t = 0; t < 3; t++) {
    u = (std::sqrt(1 + 0.4 * k * u) - 1) / (0.2 * k);
    du = (du - 0.1 * u * u) / (1 + 0.2 * k * u);
  }
  return du;
}

int main() {
  const std::array<double, 2> orbit{1.1, 0.3};
  const double x = anomaly(orbit), rate = 1 / (1 - 0.3 * std::cos(x));
  auto gradient = enzyme::gradient(anomaly<double>, orbit);
  CHECK(gradient[0], rate), CHECK(gradient[1], std::sin(x) * rate);
  auto curvature = enzyme::hessian_vector_product([](const auto &at) { return anomaly(at); }, orbit, {1, 0});
  CHECK(curvature[0], -0.3 * std::sin(x) * rate * rate * rate);
  CHECK_NEAR(enzyme::gradient(anomaly<float>, std::array<float, 2>{1.1f, 0.3f})[1], std::sin(x) * rate);

  for (size_t n : {2, 70}) {
    Vector k(n);
    for (size_t i = 0; i < n; i++) k[i] = 0.5 + 0.01 * i;
    Vector dk = enzyme::gradient(decay, k);
    for (size_t i = 0; i < n; i++) CHECK(dk[i], exact_slope(k[i]));
  }

  int caught = 0;
  try { enzyme::gradient(anomaly<double>, std::array<double, 2>{1, 2}); } catch (const std::domain_error &) { caught++; }
  try { enzyme::gradient(decay, Vector(70, -1.0)); } catch (const std::domain_error &) { caught++; }
  try { decay(Vector(70, -1.0)); } catch (const std::domain_error &) { caught++; }
  CHECK(caught, 3);
  return check_done();
}
