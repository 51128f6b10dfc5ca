// Dual numbers: the truth, which shares no code with the tool under test. It includes no system header, as it is
// compiled with every file of programs.
#pragma once

#include "number.h"

constexpr int DIRECTIONS = 3;

// Errors are counted in roundings. This is a rounding with a margin: a wide one in double, where it hides nothing.
constexpr double ROUNDING = sizeof(number) == sizeof(float) ? 2.5e-7 : 1e-14;

struct Dual {
  number value; // rounded as the tested code rounds it, unless that fuses a multiplication and an addition
  double tangent[DIRECTIONS];
  double curvature; // the second derivative along the first two directions

  double bound, curvature_bound; // what a tangent and the curvature would be if nothing cancelled
  double noise, tangent_noise;   // how far other roundings could move the value and a tangent

  Dual() = default;
  constexpr Dual(number constant)
      : value(constant), tangent{}, curvature(0), bound(0), curvature_bound(0), noise(0), tangent_noise(0) {}
  explicit operator int() const;
};

// What a run on dual numbers has met.
extern struct Run {
  bool ties_count;  // set beforehand: whether a tie of exact values must be decided as the source is written
  bool is_doubtful; // a decision hung on rounding, or a number came near to overflow
  long operations;
  double worst_noise;
} run_of_truth;

Dual operator+(Dual, Dual), operator-(Dual, Dual), operator*(Dual, Dual), operator/(Dual, Dual), operator-(Dual);
Dual &operator+=(Dual &, Dual), &operator-=(Dual &, Dual), &operator*=(Dual &, Dual), &operator/=(Dual &, Dual);
bool operator<(Dual, Dual), operator>(Dual, Dual), operator<=(Dual, Dual), operator>=(Dual, Dual);
bool operator==(Dual, Dual), operator!=(Dual, Dual);
Dual sin(Dual), cos(Dual), tanh(Dual), atan(Dual), exp(Dual), log(Dual), log1p(Dual), sqrt(Dual), erf(Dual), fabs(Dual);
Dual floor(Dual), rint(Dual);
Dual pow(Dual, number), fmax(Dual, Dual), fmin(Dual, Dual), hypot(Dual, Dual), atan2(Dual, Dual);

// The value of the first with the derivatives of the second.
Dual with_slope_of(Dual, Dual);
