#include "dual.h"

#include <cmath>

Run run_of_truth;

// Products of a few of these are still finite and not zero.
constexpr double HUGE_NUMBER = sizeof(number) == sizeof(float) ? 1e6 : 1e50, TINY_NUMBER = 1 / HUGE_NUMBER / HUGE_NUMBER;

struct Partials {
  double x, xx = 0, y = 0, xy = 0, yy = 0;
};

static Dual chain(number value, Partials by, Dual x, Dual y = 0, bool is_rounded = true) {
  Dual result = value;
  for (int k = 0; k < DIRECTIONS; k++) result.tangent[k] = by.x * x.tangent[k] + by.y * y.tangent[k];
  result.curvature = by.x * x.curvature + by.y * y.curvature + by.xx * x.tangent[0] * x.tangent[1] +
                     by.xy * (x.tangent[0] * y.tangent[1] + x.tangent[1] * y.tangent[0]) +
                     by.yy * y.tangent[0] * y.tangent[1];

  Partials size = {std::fabs(by.x), std::fabs(by.xx), std::fabs(by.y), std::fabs(by.xy), std::fabs(by.yy)};
  result.bound = size.x * x.bound + size.y * y.bound;
  result.curvature_bound = size.x * x.curvature_bound + size.y * y.curvature_bound + size.xx * x.bound * x.bound +
                           2 * size.xy * x.bound * y.bound + size.yy * y.bound * y.bound;
  result.noise = size.x * x.noise + size.y * y.noise + is_rounded * std::fabs(value);
  result.tangent_noise = size.x * x.tangent_noise + size.y * y.tangent_noise + result.bound +
                         (size.xx * x.noise + size.xy * y.noise) * x.bound +
                         (size.xy * x.noise + size.yy * y.noise) * y.bound;
  // A tangent that has underflowed stays zero however much is to follow, but there an adjoint would overflow.
  if (x.bound > 0 || y.bound > 0) result.bound = std::fmax(result.bound, TINY_NUMBER);

  // A value that overflows and is then overwritten leaves zero times infinity in the reverse sweep.
  run_of_truth.is_doubtful |= !(std::fabs(value) < HUGE_NUMBER && result.bound < HUGE_NUMBER);
  run_of_truth.worst_noise = std::fmax(run_of_truth.worst_noise, result.noise);
  run_of_truth.operations++;
  return result;
}

// Sums and products of such numbers are exact, fused or not.
static bool is_round(Dual x) { return std::fabs(x.value) < 64 && x.value * 32 == std::floor(x.value * 32); }

static Dual arithmetic(number value, Partials by, Dual x, Dual y) {
  return chain(value, by, x, y, !is_round(x) || !is_round(y));
}

static bool are_copies(Dual x, Dual y) {
  return x.value == y.value && x.tangent[0] == y.tangent[0] && x.curvature == y.curvature && x.noise == y.noise;
}

// Comes before each decision on the order of two numbers.
static void compare(Dual x, Dual y) {
  if (are_copies(x, y)) return;
  double noise = x.noise + y.noise, gap = std::fabs(double(x.value) - y.value);
  run_of_truth.is_doubtful |= noise > 0 ? gap <= 4 * ROUNDING * noise : gap == 0 && !run_of_truth.ties_count;
}

Dual operator+(Dual x, Dual y) { return arithmetic(x.value + y.value, {1, 0, 1}, x, y); }
Dual operator*(Dual x, Dual y) { return arithmetic(x.value * y.value, {y.value, 0, x.value, 1}, x, y); }
Dual operator-(Dual x) { return chain(-x.value, {-1}, x, 0, false); }

Dual operator-(Dual x, Dual y) {
  Dual result = arithmetic(x.value - y.value, {1, 0, -1}, x, y);
  if (are_copies(x, y)) result.noise = 0;
  return result;
}

Dual operator/(Dual x, Dual y) {
  double r = 1 / double(y.value), quotient = x.value * r;
  return chain(x.value / y.value, {r, 0, -quotient * r, -r * r, 2 * quotient * r * r}, x, y);
}

Dual &operator+=(Dual &x, Dual y) { return x = x + y; }
Dual &operator-=(Dual &x, Dual y) { return x = x - y; }
Dual &operator*=(Dual &x, Dual y) { return x = x * y; }
Dual &operator/=(Dual &x, Dual y) { return x = x / y; }

bool operator<(Dual x, Dual y) { return compare(x, y), x.value < y.value; }
bool operator<=(Dual x, Dual y) { return compare(x, y), x.value <= y.value; }
bool operator==(Dual x, Dual y) { return compare(x, y), x.value == y.value; }
bool operator>(Dual x, Dual y) { return y < x; }
bool operator>=(Dual x, Dual y) { return y <= x; }
bool operator!=(Dual x, Dual y) { return !(x == y); }

// At a tie these follow docs/rules.md.
Dual fabs(Dual x) { return x < 0 ? -x : x; }
Dual fmax(Dual x, Dual y) { return x < y ? y : x; }
Dual fmin(Dual x, Dual y) { return x < y ? x : y; }

Dual floor(Dual x) { return compare(x, std::round(x.value)), std::floor(x.value); }
Dual rint(Dual x) { return compare(x, std::floor(x.value) + 0.5), std::rint(x.value); }
Dual::operator int() const { return compare(*this, std::round(value)), int(value); }

Dual with_slope_of(Dual value, Dual model) {
  model.value = value.value, model.noise = value.noise;
  return model;
}

Dual sin(Dual x) { return chain(std::sin(x.value), {::cos(x.value), -::sin(x.value)}, x); }
Dual cos(Dual x) { return chain(std::cos(x.value), {-::sin(x.value), -::cos(x.value)}, x); }
Dual exp(Dual x) { return chain(std::exp(x.value), {::exp(x.value), ::exp(x.value)}, x); }

Dual atan(Dual x) {
  double t = x.value, slope = 1 / (1 + t * t);
  return chain(std::atan(x.value), {slope, -2 * t * slope * slope}, x);
}

Dual log(Dual x) {
  double slope = 1 / double(x.value);
  return chain(std::log(x.value), {slope, -slope * slope}, x);
}

Dual log1p(Dual x) {
  double slope = 1 / (1.0 + x.value);
  return chain(std::log1p(x.value), {slope, -slope * slope}, x);
}

Dual sqrt(Dual x) {
  double slope = 0.5 / ::sqrt(x.value);
  return chain(std::sqrt(x.value), {slope, -0.5 * slope / x.value}, x);
}

Dual erf(Dual x) {
  double t = x.value, slope = M_2_SQRTPI * ::exp(-t * t);
  return chain(std::erf(x.value), {slope, -2 * t * slope}, x);
}

Dual pow(Dual x, number y) {
  double slope = y * ::pow(x.value, y - 1.0);
  return chain(std::pow(x.value, y), {slope, (y - 1.0) * slope / x.value}, x);
}

// Where tanh is flat, its derivatives may be known only to an absolute error.
Dual tanh(Dual x) {
  double slope = ::pow(::cosh(x.value), -2);
  Dual result = chain(std::tanh(x.value), {slope, -2 * ::tanh(x.value) * slope}, x);
  result.tangent_noise += x.bound;
  result.curvature_bound += 1e-3 * (x.curvature_bound + x.bound * x.bound);
  return result;
}

Dual hypot(Dual x, Dual y) {
  double length = ::hypot(x.value, y.value), c = x.value / length, s = y.value / length;
  return chain(std::hypot(x.value, y.value), {c, s * s / length, s, -c * s / length, c * c / length}, x, y);
}

Dual atan2(Dual y, Dual x) {
  double square = ::pow(::hypot(x.value, y.value), 2), c = x.value / square, s = y.value / square;
  return chain(std::atan2(y.value, x.value), {-s, 2 * c * s, c, s * s - c * c, -2 * c * s}, x, y);
}
