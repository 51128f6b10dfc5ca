// Classes for the C++ programs.
#ifndef TRUTH
#include "library.h"
#endif

using Reals = std::vector<real>;

struct Failure {
  int code;
};

static inline real checked(real x) {
  if (x > 0.4531) throw std::domain_error("too large");
  return x * x;
}

struct Term {
  virtual ~Term() = default;
  virtual real at(real x) const = 0;
};

struct Wave : Term {
  real rate;
  explicit Wave(real rate) : rate(rate) {}
  real at(real x) const override { return sin(rate * x); }
};

struct Line : Term {
  Reals coefficients;
  explicit Line(real slope) : coefficients{0.3, slope} {}
  real at(real x) const override { return coefficients[0] + coefficients[1] * x; }
};

// Does active work when its scope ends, also by an exception.
struct Scaler {
  real &target, by;
  ~Scaler() { target *= 1 + 0.2 * sin(by); }
};
