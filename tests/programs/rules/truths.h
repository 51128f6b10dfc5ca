/* The entries of the table in quadruple precision, as expressions in x0, x1, x2 and n. Those not listed are libm's. */
typedef __float128 Quad;

#define UNARY(name) Quad name##f128(Quad);
#define BINARY(name) Quad name##f128(Quad, Quad);
UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh)
UNARY(acosh) UNARY(atanh) UNARY(exp) UNARY(exp2) UNARY(exp10) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log10)
UNARY(log1p) UNARY(sqrt) UNARY(cbrt) UNARY(erf) UNARY(erfc) UNARY(lgamma) UNARY(tgamma) UNARY(j0) UNARY(j1) UNARY(y0)
UNARY(y1) UNARY(fabs) UNARY(floor) UNARY(ceil) UNARY(trunc) UNARY(round) UNARY(roundeven) UNARY(rint) UNARY(nearbyint)
UNARY(logb) BINARY(atan2) BINARY(pow) BINARY(hypot) BINARY(copysign) BINARY(fdim) BINARY(fmax) BINARY(fmin)
BINARY(fmaxmag) BINARY(fminmag) BINARY(fmod) BINARY(remainder)
Quad jnf128(int, Quad), ynf128(int, Quad), ldexpf128(Quad, int), frexpf128(Quad, int *), fmaf128(Quad, Quad, Quad);
#undef UNARY
#undef BINARY

#define PI 3.14159265358979323846264338327950288Q

/* The argument is reduced exactly, before it meets pi. */
static inline Quad quad_sinpi(Quad x) {
  Quad turn = remainderf128(x, 2);
  return sinf128(PI * (fabsf128(turn) > 0.5 ? copysignf128(1, turn) - turn : turn));
}

static inline Quad quad_cospi(Quad x) { return quad_sinpi(0.5 - fabsf128(remainderf128(x, 2))); }

#define TRUE_fadd (x0 + x1)
#define TRUE_fsub (x0 - x1)
#define TRUE_fmul (x0 * x1)
#define TRUE_fdiv (x0 / x1)
#define TRUE_frem fmodf128(x0, x1)
#define TRUE_fneg (-x0)
#define TRUE_fma (x0 * x1 + x2)
#define TRUE_fmuladd TRUE_fma
#define TRUE_canonicalize x0
#define TRUE_arithmetic_fence x0
#define TRUE_nextafter x0
#define TRUE_nexttoward x0
#define TRUE_nextup x0
#define TRUE_nextdown x0
#define TRUE_sinpi quad_sinpi(x0)
#define TRUE_cospi quad_cospi(x0)
#define TRUE_tanpi (quad_sinpi(x0) / quad_cospi(x0))
#define TRUE_asinpi (asinf128(x0) / PI)
#define TRUE_acospi (acosf128(x0) / PI)
#define TRUE_atanpi (atanf128(x0) / PI)
#define TRUE_atan2pi (atan2f128(x0, x1) / PI)
#define TRUE_exp2m1 (exp2f128(x0) - 1)
#define TRUE_exp10m1 (exp10f128(x0) - 1)
#define TRUE_log2p1 log2f128(1 + x0)
#define TRUE_log10p1 log10f128(1 + x0)
#define TRUE_powr powf128(x0, x1)
#define TRUE_powi powf128(x0, n)
#define TRUE_pown TRUE_powi
#define TRUE_compoundn powf128(1.0Q + x0, n)
#define TRUE_rootn copysignf128(powf128(fabsf128(x0), 1.0Q / n), x0)
#define TRUE_rsqrt (1 / sqrtf128(x0))
#define TRUE_fmaximum fmaxf128(x0, x1)
#define TRUE_fminimum fminf128(x0, x1)
#define TRUE_fmaximum_num TRUE_fmaximum
#define TRUE_fminimum_num TRUE_fminimum
#define TRUE_fmaximum_mag fmaxmagf128(x0, x1)
#define TRUE_fminimum_mag fminmagf128(x0, x1)
#define TRUE_fmaximum_mag_num TRUE_fmaximum_mag
#define TRUE_fminimum_mag_num TRUE_fminimum_mag
#define TRUE_ldexp ldexpf128(x0, n)
#define TRUE_scalbn TRUE_ldexp
#define TRUE_scalbln TRUE_ldexp
#define TRUE_scalb (x0 * exp2f128(rintf128(x1)))
#define TRUE_significand ldexpf128(x0, -logbf128(x0))
#define TRUE_lround roundf128(x0)
#define TRUE_llround TRUE_lround
#define TRUE_lrint rintf128(x0)
#define TRUE_llrint TRUE_lrint
#define TRUE_ilogb logbf128(x0)
#define TRUE_llogb TRUE_ilogb
