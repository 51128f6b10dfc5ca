#include "dual.h"

#include <cmath>

bool met_a_kink;

static Dual chain(double value, double by_x, Dual x, double by_y = 0, Dual y = 0) {
  // A value that overflows and is then overwritten leaves zero times infinity in the reverse sweep.
  if (!std::isfinite(value)) met_a_kink = true;
  Dual result = value;
  for (int k = 0; k < DIRECTIONS; k++) result.tangent[k] = by_x * x.tangent[k] + by_y * y.tangent[k];
  result.bound = std::fabs(by_x) * x.bound + std::fabs(by_y) * y.bound;
  // A tangent that has underflowed stays zero however much is to follow, but there an adjoint would overflow.
  if (x.bound > 0 || y.bound > 0) result.bound = std::fmax(result.bound, 1e-100);
  return result;
}

// A tie between copies of one number is harmless, and so is one between constants.
static void note_tie(Dual x, Dual y) {
  bool same = x.value == y.value && x.tangent[0] == y.tangent[0];
  if (!same && std::fabs(x.value - y.value) < 1e-9) met_a_kink = true;
}

Dual operator+(Dual x, Dual y) { return chain(x.value + y.value, 1, x, 1, y); }
Dual operator-(Dual x, Dual y) { return chain(x.value - y.value, 1, x, -1, y); }
Dual operator*(Dual x, Dual y) { return chain(x.value * y.value, y.value, x, x.value, y); }
Dual operator/(Dual x, Dual y) { return chain(x.value / y.value, 1 / y.value, x, -x.value / (y.value * y.value), y); }
Dual operator-(Dual x) { return chain(-x.value, -1, x); }
void operator+=(Dual &x, Dual y) { x = x + y; }
void operator-=(Dual &x, Dual y) { x = x - y; }
void operator*=(Dual &x, Dual y) { x = x * y; }

bool operator<(Dual x, Dual y) { return note_tie(x, y), x.value < y.value; }
bool operator<=(Dual x, Dual y) { return note_tie(x, y), x.value <= y.value; }
bool operator>(Dual x, Dual y) { return y < x; }
bool operator>=(Dual x, Dual y) { return y <= x; }

Dual sin(Dual x) { return chain(std::sin(x.value), std::cos(x.value), x); }
Dual cos(Dual x) { return chain(std::cos(x.value), -std::sin(x.value), x); }
Dual atan(Dual x) { return chain(std::atan(x.value), 1 / (1 + x.value * x.value), x); }
Dual exp(Dual x) { return chain(std::exp(x.value), std::exp(x.value), x); }
Dual log(Dual x) { return chain(std::log(x.value), 1 / x.value, x); }
Dual sqrt(Dual x) { return chain(std::sqrt(x.value), 0.5 / std::sqrt(x.value), x); }
Dual erf(Dual x) { return chain(std::erf(x.value), M_2_SQRTPI * std::exp(-x.value * x.value), x); }
Dual pow(Dual x, double y) { return chain(std::pow(x.value, y), y * std::pow(x.value, y - 1), x); }
Dual fabs(Dual x) { return x < 0 ? -x : x; }
Dual fmax(Dual x, Dual y) { return x < y ? y : x; }
Dual fmin(Dual x, Dual y) { return x < y ? x : y; }

// Where tanh is flat, its derivative is known only to an absolute error.
Dual tanh(Dual x) {
  Dual result = chain(std::tanh(x.value), std::pow(std::cosh(x.value), -2), x);
  result.bound += 1e-3 * x.bound;
  return result;
}

Dual floor(Dual x) {
  note_tie(x, std::round(x.value));
  return std::floor(x.value);
}

Dual hypot(Dual x, Dual y) {
  double length = std::hypot(x.value, y.value);
  return chain(length, x.value / length, x, y.value / length, y);
}

Dual atan2(Dual y, Dual x) {
  double square = x.value * x.value + y.value * y.value;
  return chain(std::atan2(y.value, x.value), x.value / square, y, -y.value / square, x);
}
