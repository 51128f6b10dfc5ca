// Dual numbers: the truth, which shares no code with the tool under test. It includes no header, as it is compiled
// with every batch of programs.
#pragma once

constexpr int DIRECTIONS = 3;

struct Dual {
  double value, tangent[DIRECTIONS];
  double bound; // what a tangent would be if nothing cancelled: the scale of its rounding error

  Dual() = default;
  constexpr Dual(double constant) : value(constant), tangent{}, bound(0) {}
};

// Set when a result hangs on a tie, where the derivative is a matter of convention or of rounding.
extern bool met_a_kink;

Dual operator+(Dual, Dual), operator-(Dual, Dual), operator*(Dual, Dual), operator/(Dual, Dual), operator-(Dual);
void operator+=(Dual &, Dual), operator-=(Dual &, Dual), operator*=(Dual &, Dual);
bool operator<(Dual, Dual), operator>(Dual, Dual), operator<=(Dual, Dual), operator>=(Dual, Dual);
Dual sin(Dual), cos(Dual), tanh(Dual), atan(Dual), exp(Dual), log(Dual), sqrt(Dual), erf(Dual), fabs(Dual), floor(Dual);
Dual pow(Dual, double), fmax(Dual, Dual), fmin(Dual, Dual), hypot(Dual, Dual), atan2(Dual, Dual);
