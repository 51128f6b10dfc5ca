// Tests of equality that are written without `==` on floats.
#include <stdint.h>
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static uint64_t bits(double x) {
  uint64_t word;
  return memcpy(&word, &x, sizeof word), word;
}

static int same(double a, double b) { return !(a < b) && !(b < a); }

static double either_side(double x, double y) { return x < y || x > y ? exp(x - y) : 1; }
static double neither_side(double x, double y) { return same(x, y) ? 1 : exp(x - y); }
static double both_bounds(double x, double y) { return x >= y && x <= y ? 1 : exp(x - y); }
static double no_sign(double x, double y) { return (x > y) - (x < y) ? exp(x - y) : 1; }
static double same_bits(double x, double y) { return bits(x) == bits(y) ? 1 : exp(x - y); }
static double no_bits(double x, double y) { return bits(x - y) ? exp(x - y) : 1; }
static double only_a_sign(double x, double y) { return bits(x - y) << 1 ? exp(x - y) : 1; }
static double masked(double x, double y) { return bits(x - y) & INT64_MAX ? exp(x - y) : 1; }
static double bits_of_two(double x, double y) { return bits(x) == 0x4000000000000000 ? 1 : exp(x - 2); }
static double classified(double x, double y) { return fpclassify(x - y) == FP_ZERO ? 1 : exp(x - y); }

static double in_an_array(double x, double y) {
  double v[4] = {y, y, y, y}, total = 0;
  v[(int)y] = x;
  for (int k = 0; k < 2 * y; k++) {
    uint64_t word;
    memcpy(&word, v + k, sizeof word);
    total += word == 0x4000000000000000 ? 1 : exp(v[k] - 2);
  }
  return total;
}

static double skipped(double x, double y) {
  double total = 1;
  for (int k = 1; k < y * 20; k++)
    if (x - y < 0 || x - y > 0) total += pow(x - y, k);
  return total;
}

/* These have no general arm that agrees. */
static double sign(double x, double y) { return x > y ? 1 : x < y ? -1 : 0; }
static double kink(double x, double y) { return x > y ? x - y : x < y ? y - x : 0; }
static double negative_zero(double x, double y) { return bits(y - x) == bits(-0.0) ? 5 * x : 3 * x; }

#define CHECK_SLOPE(f, want)                                           \
  CHECK(__enzyme_fwddiff((void *)f, 2.0, 1.0, 2.0, 0.0), want);        \
  CHECK(__enzyme_autodiff((void *)f, 2.0, enzyme_const, 2.0), want)

extern int enzyme_const;

int main(void) {
  CHECK_SLOPE(either_side, 1);
  CHECK_SLOPE(neither_side, 1);
  CHECK_SLOPE(both_bounds, 1);
  CHECK_SLOPE(no_sign, 1);
  CHECK_SLOPE(same_bits, 1);
  CHECK_SLOPE(no_bits, 1);
  CHECK_SLOPE(only_a_sign, 1);
  CHECK_SLOPE(masked, 1);
  CHECK_SLOPE(bits_of_two, 1);
  CHECK_SLOPE(classified, 1);
  CHECK_SLOPE(in_an_array, 1);
  CHECK_SLOPE(skipped, 1);
  CHECK_SLOPE(sign, 0);
  CHECK_SLOPE(kink, 0);
  CHECK_SLOPE(negative_zero, 3);
  return check_done();
}
