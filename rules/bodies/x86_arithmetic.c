/* The x86 arithmetic intrinsics that clang does not lower to plain IR. */
#include "x86.h"

/* The second operand wins a tie or a NaN. The 512-bit forms have an operand that only hides exceptions. */
#define EXTREMA(V, set, type, ...)                                               \
  BODY(V, X86(set ".min." type), V a, V b __VA_ARGS__) { return a < b ? a : b; } \
  BODY(V, X86(set ".max." type), V a, V b __VA_ARGS__) { return a > b ? a : b; }
EXTREMA(F4, "sse", "ps")
EXTREMA(D2, "sse2", "pd")
EXTREMA(F8, "avx", "ps.256")
EXTREMA(D4, "avx", "pd.256")
EXTREMA(F16, "avx512", "ps.512", , int exceptions)
EXTREMA(D8, "avx512", "pd.512", , int exceptions)

#define FIRST_LANE(V, name, value, ...) \
  BODY(V, X86(name), __VA_ARGS__) {     \
    a[0] = value;                       \
    return a;                           \
  }
FIRST_LANE(F4, "sse.min.ss", a[0] < b[0] ? a[0] : b[0], F4 a, F4 b)
FIRST_LANE(F4, "sse.max.ss", a[0] > b[0] ? a[0] : b[0], F4 a, F4 b)
FIRST_LANE(D2, "sse2.min.sd", a[0] < b[0] ? a[0] : b[0], D2 a, D2 b)
FIRST_LANE(D2, "sse2.max.sd", a[0] > b[0] ? a[0] : b[0], D2 a, D2 b)

/* Horizontal operations pair neighbours within each 128 bits: first those of a, then those of b. */
#define PAIRS_D2(odd) 0 + odd, 2 + odd
#define PAIRS_D4(odd) 0 + odd, 4 + odd, 2 + odd, 6 + odd
#define PAIRS_F4(odd) 0 + odd, 2 + odd, 4 + odd, 6 + odd
#define PAIRS_F8(odd) 0 + odd, 2 + odd, 8 + odd, 10 + odd, 4 + odd, 6 + odd, 12 + odd, 14 + odd
#define PICK(V, odd) __builtin_shufflevector(a, b, PAIRS_##V(odd))

#define ALTERNATE(V, even, odd)                                 \
  ({                                                            \
    V evens = even, odds = odd;                                 \
    EACH_LANE(LANES(V) / 2) evens[2 * i + 1] = odds[2 * i + 1]; \
    evens;                                                      \
  })
#define FMADDSUB(V) ALTERNATE(V, __builtin_elementwise_fma(a, b, -c), __builtin_elementwise_fma(a, b, c))

#define HORIZONTAL(V, set, type)                                                     \
  BODY(V, X86(set ".hadd." type), V a, V b) { return PICK(V, 0) + PICK(V, 1); }      \
  BODY(V, X86(set ".hsub." type), V a, V b) { return PICK(V, 0) - PICK(V, 1); }      \
  BODY(V, X86(set ".addsub." type), V a, V b) { return ALTERNATE(V, a - b, a + b); } \
  BODY(V, X86("fma.vfmaddsub." type), V a, V b, V c) { return FMADDSUB(V); }
HORIZONTAL(F4, "sse3", "ps")
HORIZONTAL(D2, "sse3", "pd")
HORIZONTAL(F8, "avx", "ps.256")
HORIZONTAL(D4, "avx", "pd.256")

/* The high four bits of `mask` choose the products, and the low four the lanes that get their sum. */
#define TERM(lane) (mask >> (4 + (lane) % 4) & 1 ? a[lane] * b[lane] : 0)
#define FOUR_TERMS(first) (TERM(first) + TERM(first + 1)) + (TERM(first + 2) + TERM(first + 3))
#define DOT(V, name, sum)                                        \
  BODY(V, X86(name), V a, V b, unsigned char mask) {             \
    V result = 0;                                                \
    EACH_LANE(LANES(V)) result[i] = mask >> i % 4 & 1 ? sum : 0; \
    return result;                                               \
  }
DOT(D2, "sse41.dppd", TERM(0) + TERM(1))
DOT(F4, "sse41.dpps", FOUR_TERMS(0))
DOT(F8, "avx.dp.ps.256", FOUR_TERMS(i / 4 * 4))

#define ROUNDED(x, mode)                                  \
  (mode & 4          ? __builtin_elementwise_nearbyint(x) \
   : (mode & 3) == 0 ? __builtin_elementwise_roundeven(x) \
   : (mode & 3) == 1 ? __builtin_elementwise_floor(x)     \
   : (mode & 3) == 2 ? __builtin_elementwise_ceil(x)      \
                     : __builtin_elementwise_trunc(x))
#define ROUND(V, name) BODY(V, X86(name), V a, int mode) { return ROUNDED(a, mode); }
ROUND(F4, "sse41.round.ps")
ROUND(D2, "sse41.round.pd")
ROUND(F8, "avx.round.ps.256")
ROUND(D4, "avx.round.pd.256")
FIRST_LANE(F4, "sse41.round.ss", ROUNDED(b[0], mode), F4 a, F4 b, int mode)
FIRST_LANE(D2, "sse41.round.sd", ROUNDED(b[0], mode), D2 a, D2 b, int mode)

/* Lanes whose bit in `mask` is clear come from `other`. */
#define MASKED(V, value) ({ V kept = value; EACH_LANE(LANES(V)) kept[i] = mask >> i & 1 ? kept[i] : other[i]; kept; })

/* Rounds to a multiple of a power of two. A number too large to be scaled is such a multiple already. */
#define ROUND_SCALED(V, type, Mask)                                          \
  BODY(V, X86("avx512.mask.rndscale." type), V a, int mode, V other, Mask) { \
    V scale = 1 << (mode >> 4 & 15), scaled = a * scale;                     \
    V whole = ROUNDED(scaled, mode) / scale;                                 \
    return MASKED(V, __builtin_elementwise_abs(a) < 0x1p60f ? whole : a);    \
  }
#define WIDE(Mask) Mask mask, int exceptions
ROUND_SCALED(F4, "ps.128", unsigned char mask)
ROUND_SCALED(F8, "ps.256", unsigned char mask)
ROUND_SCALED(F16, "ps.512", WIDE(unsigned short))
ROUND_SCALED(D2, "pd.128", unsigned char mask)
ROUND_SCALED(D4, "pd.256", unsigned char mask)
ROUND_SCALED(D8, "pd.512", WIDE(unsigned char))

#define ATTACH(value, model) _Generic(value, float: __enzyme_attachf, double: __enzyme_attach)(value, model)
#define ATTACHED(V, lanes, value, model) \
  ({ V values = value, models = model; EACH_LANE(lanes) values[i] = ATTACH(values[i], models[i]); values; })

/* An estimate keeps the processor's value, and has the derivative of the exact function. */
#define RECIPROCAL(a) 1 / a
#define RECIPROCAL_ROOT(a) 1 / __builtin_elementwise_sqrt(a)
#define ESTIMATE(V, name, exact)                                             \
  BODY(V, X86(name), V a) {                                                  \
    extern V JOIN(real_##exact, __LINE__)(V) REAL_PURE(X86(name));           \
    return ATTACHED(V, LANES(V), JOIN(real_##exact, __LINE__)(a), exact(a)); \
  }
#define FIRST_ESTIMATE(name, exact)               \
  F4 real_first_##exact(F4) REAL_PURE(X86(name)); \
  FIRST_LANE(F4, name, ATTACH(real_first_##exact(a)[0], exact(a[0])), F4 a)
#define MASKED_ESTIMATE(V, Mask, name, exact)                                     \
  V real_##V##exact(V, V, Mask) REAL_PURE(X86(name));                             \
  BODY(V, X86(name), V a, V other, Mask mask) {                                   \
    return MASKED(V, ATTACHED(V, LANES(V), real_##V##exact(a, a, -1), exact(a))); \
  }
#define MASKED_ESTIMATES(V, Mask, type)                      \
  MASKED_ESTIMATE(V, Mask, "avx512.rcp14." type, RECIPROCAL) \
  MASKED_ESTIMATE(V, Mask, "avx512.rsqrt14." type, RECIPROCAL_ROOT)
ESTIMATE(F4, "sse.rcp.ps", RECIPROCAL)
ESTIMATE(F4, "sse.rsqrt.ps", RECIPROCAL_ROOT)
ESTIMATE(F8, "avx.rcp.ps.256", RECIPROCAL)
ESTIMATE(F8, "avx.rsqrt.ps.256", RECIPROCAL_ROOT)
FIRST_ESTIMATE("sse.rcp.ss", RECIPROCAL)
FIRST_ESTIMATE("sse.rsqrt.ss", RECIPROCAL_ROOT)
MASKED_ESTIMATES(F4, unsigned char, "ps.128")
MASKED_ESTIMATES(F8, unsigned char, "ps.256")
MASKED_ESTIMATES(F16, unsigned short, "ps.512")
MASKED_ESTIMATES(D2, unsigned char, "pd.128")
MASKED_ESTIMATES(D4, unsigned char, "pd.256")
MASKED_ESTIMATES(D8, unsigned char, "pd.512")

/* An operation with a rounding mode of its own. The real one takes that mode only as a literal. */
enum { CURRENT = 4, NEAREST = 8, DOWN, UP, TO_ZERO };
#define IN_MODE(V, real, model, ...)                                        \
  (mode == CURRENT ? model                                                  \
                   : ATTACHED(V, LANES(V),                                  \
                              mode == NEAREST ? real(__VA_ARGS__, NEAREST)  \
                              : mode == DOWN  ? real(__VA_ARGS__, DOWN)     \
                              : mode == UP    ? real(__VA_ARGS__, UP)       \
                                              : real(__VA_ARGS__, TO_ZERO), \
                              model))
#define SPREAD(...) __VA_ARGS__
#define DIRECTED(V, operation, type, model, arguments, ...)                              \
  V real_##operation##V(__VA_ARGS__, int) REAL_PURE(X86("avx512." #operation "." type)); \
  BODY(V, X86("avx512." #operation "." type), __VA_ARGS__, int mode) {                   \
    return IN_MODE(V, real_##operation##V, model, SPREAD arguments);                     \
  }
#define ALL_DIRECTED(V, type)                                                             \
  DIRECTED(V, add, type, a + b, (a, b), V a, V b)                                         \
  DIRECTED(V, sub, type, a - b, (a, b), V a, V b)                                         \
  DIRECTED(V, mul, type, a * b, (a, b), V a, V b)                                         \
  DIRECTED(V, div, type, a / b, (a, b), V a, V b)                                         \
  DIRECTED(V, sqrt, type, __builtin_elementwise_sqrt(a), (a), V a)                        \
  DIRECTED(V, vfmadd, type, __builtin_elementwise_fma(a, b, c), (a, b, c), V a, V b, V c) \
  DIRECTED(V, vfmaddsub, type, FMADDSUB(V), (a, b, c), V a, V b, V c)
ALL_DIRECTED(F16, "ps.512")
ALL_DIRECTED(D8, "pd.512")

/* Conversions between float widths. */
FIRST_LANE(F4, "sse2.cvtsd2ss", (float)b[0], F4 a, D2 b)
BODY(F4, X86("sse2.cvtpd2ps"), D2 a) { return (F4){(float)a[0], (float)a[1], 0, 0}; }
BODY(F4, X86("avx.cvt.pd2.ps.256"), D4 a) { return __builtin_convertvector(a, F4); }
BODY(F4, X86("avx512.mask.cvtpd2ps"), D2 a, F4 other, unsigned char mask) {
  return (F4){mask & 1 ? (float)a[0] : other[0], mask & 2 ? (float)a[1] : other[1], 0, 0};
}
BODY(D8, X86("avx512.mask.cvtps2pd.512"), F8 a, D8 other, WIDE(unsigned char)) {
  return MASKED(D8, __builtin_convertvector(a, D8));
}
F8 real_narrow(D8, F8, unsigned char, int) REAL_PURE(X86("avx512.mask.cvtpd2ps.512"));
BODY(F8, X86("avx512.mask.cvtpd2ps.512"), D8 a, F8 other, unsigned char mask, int mode) {
  return MASKED(F8, IN_MODE(F8, real_narrow, __builtin_convertvector(a, F8), a, other, -1));
}
