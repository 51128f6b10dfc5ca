// Repeated calls of a small derivative share their arithmetic, but only while its inputs keep every bit.
#include "check.h"
extern int enzyme_dup;
void __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

static void polar(const double *p, double *out) {
  out[0] = exp(p[0]) * cos(p[1]);
  out[1] = exp(p[0]) * sin(p[1]) / sqrt(p[2]);
}

static double bearing(double x, double y) { return x * atan2(y, -1); }

int main(void) {
  double p[3] = {0.3, 0.7, 2};
  for (int call = 0; call < 12; call++) {
    double row[3] = {0}, out[2], seed[2] = {call % 2 == 0, call % 2 == 1};
    __enzyme_autodiff((void *)polar, enzyme_dup, p, row, enzyme_dup, out, seed);
    double e = exp(p[0]), c = cos(p[1]), s = sin(p[1]), root = sqrt(p[2]);
    CHECK(out[1], e * s / root);
    CHECK(row[0], call % 2 ? e * s / root : e * c);
    CHECK(row[1], call % 2 ? e * c / root : -e * s);
    CHECK(row[2], call % 2 ? -0.5 * e * s / root / p[2] : 0);
    if (call % 3 == 2) p[call / 3 % 3] += 0.25;
  }

  // The two zeros compare equal, and a memo starts as zeros.
  volatile double zero = 0;
  CHECK(__enzyme_fwddiff((void *)bearing, 1.0, 1.0, zero, 0.0), M_PI);
  CHECK(__enzyme_fwddiff((void *)bearing, 1.0, 1.0, -zero, 0.0), -M_PI);
  return check_done();
}
