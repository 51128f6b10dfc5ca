/* The functions of the table that an older or newer glibc lacks. Compiled by plain clang, so that they have no body. */
#include "truths.h"

#define DEFINE(T, F, name, truth, ...) T name##F(__VA_ARGS__) { return truth; }
#define OF_ONE(T, F, name) DEFINE(T, F, name, TRUE_##name, T x0)
#define LACKING(T, F)                                                                                             \
  OF_ONE(T, F, sinpi) OF_ONE(T, F, cospi) OF_ONE(T, F, tanpi) OF_ONE(T, F, asinpi) OF_ONE(T, F, acospi)           \
  OF_ONE(T, F, atanpi) OF_ONE(T, F, rsqrt) OF_ONE(T, F, significand)                                              \
  DEFINE(T, F, exp2m1, TRUE_exp2m1, T x0) DEFINE(T, F, exp10m1, TRUE_exp10m1, T x0)                               \
  DEFINE(T, F, log2p1, log2f128(1.0Q + x0), T x0) DEFINE(T, F, log10p1, log10f128(1.0Q + x0), T x0)               \
  DEFINE(T, F, logp1, log1pf128(x0), T x0) DEFINE(T, F, pow10, exp10f128(x0), T x0)                               \
  DEFINE(T, F, gamma, lgammaf128(x0), T x0) DEFINE(T, F, drem, remainderf128(x0, x1), T x0, T x1)                 \
  DEFINE(T, F, atan2pi, TRUE_atan2pi, T x0, T x1) DEFINE(T, F, powr, TRUE_powr, T x0, T x1)                       \
  DEFINE(T, F, scalb, TRUE_scalb, T x0, T x1) DEFINE(T, F, pown, TRUE_pown, T x0, long n)                         \
  DEFINE(T, F, compoundn, TRUE_compoundn, T x0, long n) DEFINE(T, F, rootn, TRUE_rootn, T x0, long n)
LACKING(float, f)
LACKING(double, )
LACKING(long double, l)
LACKING(Quad, f128)
