// complex.h: libm's exact values, and first and second derivatives in each quadrant and on both sides of the cuts.
#include "widths.h"

#include <complex.h>

#define FUNCTIONS(X)                                                                                                \
  X(G(cexp)(z)) X(G(clog)(z)) X(G(clog10)(z)) X(G(csqrt)(z)) X(G(csin)(z)) X(G(ccos)(z)) X(G(ctan)(z))              \
  X(G(casin)(z)) X(G(cacos)(z)) X(G(catan)(z)) X(G(csinh)(z)) X(G(ccosh)(z)) X(G(ctanh)(z)) X(G(casinh)(z))         \
  X(G(cacosh)(z)) X(G(catanh)(z)) X(G(cpow)(z, w)) X(G(cabs)(z)) X(G(carg)(z)) X(G(creal)(z)) X(G(cimag)(z))        \
  X(G(conj)(z)) X(G(cproj)(z)) X(z * w) X(z / w)

#define AS_LABEL(call) #call,
#define AS_STORE(call) result = call, *y++ = __real__ result, *y++ = __imag__ result;
static const char *const labels[] = {FUNCTIONS(AS_LABEL)};
enum { INPUTS = 4, OUTPUTS = 2 * sizeof labels / sizeof *labels };

#define DEFINE(name, T)                                                                           \
  static void name(const T *x, T *y) {                                                            \
    _Complex T z = __builtin_complex(x[0], x[1]), w = __builtin_complex(x[2], x[3]), result;      \
    FUNCTIONS(AS_STORE)                                                                           \
  }
#define G(name) F(name)
DEFINE(all, REAL)
#undef G
#define G(name) name##l
DEFINE(precise, long double)

static void tangents(const Real *x, Real *direction, Real *y, Real *dy) { __enzyme_fwddiff((void *)all, x, direction, y, dy); }

// First and second differences along an axis, to fourth order in the step.
static void differences(const Real *x, int axis, long double *first, long double *second) {
  const long double step = 1.0L / 2048, by_first[] = {1, -8, 0, 8, -1}, by_second[] = {-1, 16, -30, 16, -1};
  for (int k = 0; k < OUTPUTS; k++) first[k] = second[k] = 0;
  for (int j = 0; j < 5; j++) {
    long double at[INPUTS] = {x[0], x[1], x[2], x[3]}, y[OUTPUTS];
    at[axis] += (j - 2) * step;
    precise(at, y);
    for (int k = 0; k < OUTPUTS; k++) {
      first[k] += by_first[j] * y[k] / (12 * step);
      second[k] += by_second[j] * y[k] / (12 * step * step);
    }
  }
}

static void check_at(Real re, Real im) {
  Real x[INPUTS] = {re, im, 1.25, -0.75}, want[OUTPUTS], y[OUTPUTS], seeds[OUTPUTS], gradient[INPUTS] = {0};
  all(x, want);
  for (int k = 0; k < OUTPUTS; k++) seeds[k] = cos(k);
  __enzyme_autodiff((void *)all, x, gradient, y, seeds);
  for (int k = 0; k < OUTPUTS; k++) check_close(y[k] == want[k], 1, 0, labels[k / 2], __LINE__);

  for (int axis = 0; axis < INPUTS; axis++) {
    if (x[axis] == 0) continue; // a step along this axis would cross a cut
    Real direction[INPUTS] = {0}, unused[OUTPUTS], first[OUTPUTS], second[OUTPUTS];
    long double true_first[OUTPUTS], true_second[OUTPUTS], total = 0;
    direction[axis] = 1;
    __enzyme_fwddiff((void *)tangents, x, direction, enzyme_const, direction, y, unused, first, second);
    differences(x, axis, true_first, true_second);
    for (int k = 0; k < OUTPUTS; k++) {
      check_close(first[k], true_first[k], TOLERANCE, labels[k / 2], __LINE__);
      check_close(second[k], true_second[k], 10 * TOLERANCE, labels[k / 2], __LINE__);
      total += cos(k) * true_first[k];
    }
    CHECK_TOL(gradient[axis], total, 10 * TOLERANCE);
  }
}

static void at_zero(const Real *x, Real *y) {
  _Complex REAL z = __builtin_complex(x[0], x[1]);
  y[0] = __real__ F(csqrt)(z) + F(cabs)(z);
  for (int power = 0; power < 4; power++) y[1 + power] = __real__ F(cpow)(z, power);
}

int main(void) {
  for (int re = -1; re <= 1; re += 2)
    for (int im = -1; im <= 1; im += 2) {
      check_at(0.375 * re, 0.625 * im);
      check_at(1.25 * re, 2.5 * im);
      check_at(2.25 * re, 0.0 * im);
      check_at(0.0 * re, 2.25 * im);
    }

  Real zero[2] = {0, 0}, along_real[2] = {1, 0}, y[5], dy[5];
  __enzyme_fwddiff((void *)at_zero, zero, along_real, y, dy);
  for (int k = 0; k < 5; k++) CHECK(dy[k], k == 2);
  return check_done();
}
