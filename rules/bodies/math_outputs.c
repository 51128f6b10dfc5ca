/* Functions of math.h that do not fit the table: those with a pointer argument, and those that narrow their result. */
#include "body.h"

#define POINTER_OUTPUTS(T, F)                                                        \
  BODY(void, "sincos" #F, T x, T *sine, T *cosine) {                                 \
    *sine = __builtin_sin##F(x);                                                     \
    *cosine = __builtin_cos##F(x);                                                   \
  }                                                                                  \
                                                                                     \
  BODY(T, "modf" #F, T x, T *whole) {                                                \
    *whole = __builtin_trunc##F(x);                                                  \
    T fraction = __builtin_isinf(x) ? 0 : x - *whole;                                \
    return __enzyme_attach##F(__builtin_copysign##F(fraction, x), x);                \
  }                                                                                  \
                                                                                     \
  T real_frexp##F(T, int *) REAL("frexp" #F);                                        \
  BODY(T, "frexp" #F, T x, int *exponent) {                                          \
    int power;                                                                       \
    T mantissa = real_frexp##F(x, &power);                                           \
    *exponent = power;                                                               \
    return __enzyme_attach##F(mantissa, __builtin_ldexp##F(x, -power));              \
  }                                                                                  \
                                                                                     \
  T real_remquo##F(T, T, int *) REAL("remquo" #F);                                   \
  BODY(T, "remquo" #F, T x, T y, int *quotient) {                                    \
    int bits = 0;                                                                    \
    T rest = real_remquo##F(x, y, &bits);                                            \
    *quotient = bits;                                                                \
    return __enzyme_attach##F(rest, __builtin_remainder##F(x, y));                   \
  }                                                                                  \
                                                                                     \
  /* Declared const, so that the model's call goes away and leaves signgam alone. */ \
  __attribute__((const)) T lgamma##F(T);                                             \
  T real_lgamma_r##F(T, int *) REAL("lgamma" #F "_r");                               \
  BODY(T, "lgamma" #F "_r", T x, int *sign) {                                        \
    int found;                                                                       \
    T value = real_lgamma_r##F(x, &found);                                           \
    *sign = found;                                                                   \
    return __enzyme_attach##F(value, lgamma##F(x));                                  \
  }                                                                                  \
                                                                                     \
  BODY(int, "canonicalize" #F, T *result, const T *x) {                              \
    *result = *x;                                                                    \
    return 0;                                                                        \
  }
EACH_WIDTH(POINTER_OUTPUTS)

/* LLVM's own spellings return two values. swiftcall is the one convention in which clang returns a struct field by
   field, as intrinsics do; the build script removes it again. */
#define PAIR __attribute__((swiftcall))
#define INTRINSICS(T, F, type)                                                             \
  typedef struct { T first, second; } Pair##F;                                             \
  typedef struct { T mantissa; int exponent; } Split##F;                                   \
                                                                                           \
  BODY(PAIR Pair##F, "llvm.sincos." type, T x) {                                           \
    return (Pair##F){__builtin_sin##F(x), __builtin_cos##F(x)};                            \
  }                                                                                        \
                                                                                           \
  BODY(PAIR Pair##F, "llvm.modf." type, T x) {                                             \
    T whole = __builtin_trunc##F(x), fraction = __builtin_isinf(x) ? 0 : x - whole;        \
    return (Pair##F){__enzyme_attach##F(__builtin_copysign##F(fraction, x), x), whole};    \
  }                                                                                        \
                                                                                           \
  BODY(PAIR Split##F, "llvm.frexp." type ".i32", T x) {                                    \
    int power;                                                                             \
    T mantissa = real_frexp##F(x, &power);                                                 \
    return (Split##F){__enzyme_attach##F(mantissa, __builtin_ldexp##F(x, -power)), power}; \
  }
INTRINSICS(float, f, "f32")
INTRINSICS(double, , "f64")
INTRINSICS(long double, l, LONG_DOUBLE_TYPE)

/* C23's operations that round once, to a narrower type. */
#define NARROWING(R, attach, name, model, arguments, ...) \
  R real_##name(__VA_ARGS__) REAL_PURE(#name);            \
  BODY(R, #name, __VA_ARGS__) { return attach(real_##name arguments, (R)(model)); }
#define NARROWINGS(R, attach, prefix, T, F)                                 \
  NARROWING(R, attach, prefix##add##F, x + y, (x, y), T x, T y)             \
  NARROWING(R, attach, prefix##sub##F, x - y, (x, y), T x, T y)             \
  NARROWING(R, attach, prefix##mul##F, x * y, (x, y), T x, T y)             \
  NARROWING(R, attach, prefix##div##F, x / y, (x, y), T x, T y)             \
  NARROWING(R, attach, prefix##fma##F, x * y + z, (x, y, z), T x, T y, T z) \
  NARROWING(R, attach, prefix##sqrt##F, __builtin_sqrt##F(x), (x), T x)
NARROWINGS(float, __enzyme_attachf, f, double, )
NARROWINGS(float, __enzyme_attachf, f, long double, l)
NARROWINGS(double, __enzyme_attach, d, long double, l)
