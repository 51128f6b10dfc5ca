// Each x86 body against the instruction itself: the same bits as a value, and its differences as a derivative.
// test_bodies.py writes cases.h from the bodies' signatures.
#include <string.h>

#include "check.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

enum { LANES = 16, INPUTS = 4 * LANES };
enum Kind { EXACT, ROOT, ESTIMATE };

#define VECTOR(T, count) __attribute__((ext_vector_type(count))) T
#define FILLED(V, lane)                                                \
  ({                                                                   \
    V filled = 0;                                                      \
    for (int i = 0; i < __builtin_vectorelements(V); i++) filled[i] = lane; \
    filled;                                                            \
  })
#define FLOATS(V, position) FILLED(V, x[position * LANES + i])
#define BITS(V) FILLED(V, bits[i])
#define INDICES(V) FILLED(V, bits[i] & 31)
#define KEEP(call)                                                     \
  __auto_type result = call;                                           \
  for (int i = 0; i < __builtin_vectorelements(result); i++) y[i] = result[i]

static const int bits[LANES] = {-3, 6, 17, -28, -9, 3, -18, 3, 12, -1, 30, -22, 8, 21, -16, -7};

// Magnitudes between 1 and 3 that are 1/32 apart, and half of that away from any place where rounding jumps.
static double input(int i, enum Kind kind) { return (1 + (i * 27 % INPUTS + 0.5) / 32) * (kind || i % 3 ? 1 : -1); }

#define CHECKER(Real)                                                                                            \
  typedef void Plain_##Real(const Real *, Real *), Derivative_##Real(const Real *, Real *, Real *, Real *);      \
  static void check_##Real(const char *name, enum Kind kind, Plain_##Real *plain, Derivative_##Real *forward,    \
                           Derivative_##Real *reverse) {                                                         \
    double step = kind == ESTIMATE ? 0.125 : 1.0 / 128, tolerance = kind == ESTIMATE ? 2e-2 : 2e-4;              \
    Real x[INPUTS], want[LANES] = {0}, y[LANES] = {0}, gradient[INPUTS] = {0}, seeds[LANES];                     \
    for (int i = 0; i < INPUTS; i++) x[i] = input(i, kind);                                                      \
    for (int lane = 0; lane < LANES; lane++) seeds[lane] = 1 + lane / 8.0;                                       \
    plain(x, want);                                                                                              \
    reverse(x, gradient, y, seeds);                                                                              \
    check_close(memcmp(y, want, sizeof y), 0, 0, name, __LINE__);                                                \
    for (int i = 0; i < INPUTS; i++) {                                                                           \
      Real above[LANES] = {0}, below[LANES] = {0}, direction[INPUTS] = {0}, tangent[LANES] = {0};                \
      x[i] += step, plain(x, above), x[i] -= 2 * step, plain(x, below), x[i] += step;                            \
      direction[i] = 1;                                                                                          \
      forward(x, direction, y, tangent);                                                                         \
      double total = 0;                                                                                          \
      for (int lane = 0; lane < LANES; lane++) {                                                                 \
        check_close(tangent[lane], (above[lane] - below[lane]) / (2 * step), tolerance, name, __LINE__);         \
        total += (1 + lane / 8.0) * tangent[lane];                                                               \
      }                                                                                                          \
      check_close(gradient[i], total, 1e-5, name, __LINE__);                                                     \
    }                                                                                                            \
  }
CHECKER(float)
CHECKER(double)

#define CASE(name, T, kind, ...)                                                                              \
  static void name(const T *x, T *y) {                                                                        \
    typedef T Real;                                                                                           \
    __VA_ARGS__;                                                                                              \
  }                                                                                                           \
  static void name##_forward(const T *x, T *dx, T *y, T *dy) { __enzyme_fwddiff((void *)name, x, dx, y, dy); }  \
  static void name##_reverse(const T *x, T *dx, T *y, T *dy) { __enzyme_autodiff((void *)name, x, dx, y, dy); } \
  __attribute__((constructor)) static void name##_check(void) {                                               \
    check_##T(#name, kind, name, name##_forward, name##_reverse);                                             \
  }
#include "cases.h"

int main(void) { return check_done(); }
