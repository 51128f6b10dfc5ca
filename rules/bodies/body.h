/* How a body names the function that it stands in for. docs/rules.md describes the mechanism. */
#ifndef ENZYME_BODY_H
#define ENZYME_BODY_H

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)

/* Starts the definition that stands in for `symbol`, a string. */
#define BODY(result, symbol, ...) BODY_NAMED(JOIN(body_, __COUNTER__), result, symbol, __VA_ARGS__)
#define BODY_NAMED(name, result, symbol, ...)                \
  result name(__VA_ARGS__) __asm__("__enzyme_body_" symbol); \
  result name(__VA_ARGS__)

/* Ends a declaration that calls `symbol` itself. Its result has no derivative. */
#define REAL(symbol) __asm__("__enzyme_real_" symbol) __attribute__((nothrow))
#define REAL_PURE(symbol) REAL(symbol) __attribute__((const))

#define HELPER static inline __attribute__((always_inline))

/* The value of `value` with the derivative of `model`. */
__attribute__((const, nothrow)) double __enzyme_attach(double value, double model);
__attribute__((const, nothrow)) float __enzyme_attachf(float value, float model);
__attribute__((const, nothrow)) long double __enzyme_attachl(long double value, long double model);

/* The value of `value`, with `slope` times the derivative of `x` added to its own. */
__attribute__((const, nothrow)) double enzyme_chain(double value, double slope, double x);
__attribute__((const, nothrow)) float enzyme_chainf(float value, float slope, float x);
__attribute__((const, nothrow)) long double enzyme_chainl(long double value, long double slope, long double x);

/* How LLVM and the compiler's run-time library name the format of `long double`. */
#if __LDBL_MANT_DIG__ == 64
#define LONG_DOUBLE_TYPE "f80"
#define LONG_DOUBLE_MODE "x"
#else
#define LONG_DOUBLE_TYPE "f128"
#define LONG_DOUBLE_MODE "t"
#endif

/* Expands a macro for each float type, with libm's suffix for it. */
#define EACH_WIDTH(macro) macro(float, f) macro(double, ) macro(long double, l)

#endif
