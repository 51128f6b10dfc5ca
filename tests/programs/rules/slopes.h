/* The partials of each entry in quadruple precision, as expressions in x0, x1, x2, n and the true value y.
 *
 * An entry with a SIZE is judged against that and not against its slope. That is for the slopes that the last digit of
 * the argument moves by more than a rounding, and for the values that libm itself gets less exactly.
 */
#define LN2 0.693147180559945309417232121458176568Q
#define LN10 2.30258509299404568401799145468436421Q
#define ROOT_OF_REST sqrtf128(fmaf128(-x0, x0, 1))
#define RADIUS hypotf128(x0, x1)
#define FIRST_IF(condition) (condition), !(condition)

/* Steps up until four terms of Stirling's series are enough. */
static Quad digamma(Quad x) {
  if (x < 0) return digamma(1 - x) - PI * quad_cospi(x) / quad_sinpi(x);
  Quad sum = 0;
  for (; x < (sizeof(REAL) > 4 ? 300 : 30); x += 1) sum -= 1 / x;
  Quad s = 1 / x / x;
  Quad tail = 1 / 252.0Q - s * (1 / 240.0Q - s * (1 / 132.0Q - s * 691 / 32760));
  return sum + logf128(x) - 0.5Q / x - s * (1 / 12.0Q - s * (1 / 120.0Q - s * tail));
}

/* A quotient of products, whatever the range of its parts. */
static Quad ratio(Quad a, Quad b, Quad c, Quad d) {
  int ea, eb, ec, ed;
  Quad mantissa = frexpf128(a, &ea) * frexpf128(b, &eb) / frexpf128(c, &ec) / frexpf128(d, &ed);
  return ldexpf128(mantissa, ea + eb - ec - ed);
}

#define SLOPES_fadd 1, 1
#define SLOPES_fsub 1, -1
#define SLOPES_fmul x1, x0
/* Both partials hold the reciprocal, which overflows only for a quotient of two subnormals. */
#define SLOPES_fdiv 1 / x1, fabsf128(1 / x1) < GREATEST ? -ratio(x0, 1, x1, x1) : __builtin_inf()
#define SLOPES_frem 1, -rintf128(x0 / x1 - y / x1)
#define SLOPES_fneg -1
#define SLOPES_fma x1, x0, 1
#define SLOPES_fmuladd SLOPES_fma
#define SLOPES_canonicalize 1
#define SLOPES_arithmetic_fence 1
#define SLOPES_nextafter 1
#define SLOPES_nexttoward 1
#define SLOPES_nextup 1
#define SLOPES_nextdown 1

#define SLOPES_sin cosf128(x0)
#define SLOPES_cos -sinf128(x0)
#define SLOPES_tan powf128(cosf128(x0), -2)
#define SLOPES_asin 1 / ROOT_OF_REST
#define SLOPES_acos -1 / ROOT_OF_REST
#define SLOPES_atan powf128(hypotf128(1, x0), -2)
#define SLOPES_atan2 ratio(x1, 1, RADIUS, RADIUS), -ratio(x0, 1, RADIUS, RADIUS)
#define SLOPES_sinpi PI * quad_cospi(x0)
#define SLOPES_cospi -PI * quad_sinpi(x0)
#define SLOPES_tanpi PI * powf128(quad_cospi(x0), -2)
#define SLOPES_asinpi SLOPES_asin / PI
#define SLOPES_acospi SLOPES_acos / PI
#define SLOPES_atanpi SLOPES_atan / PI
#define SLOPES_atan2pi ratio(x1, 1 / PI, RADIUS, RADIUS), -ratio(x0, 1 / PI, RADIUS, RADIUS)

#define SLOPES_sinh coshf128(x0)
#define SLOPES_cosh sinhf128(x0)
#define SLOPES_tanh powf128(coshf128(x0), -2)
#define SLOPES_asinh 1 / hypotf128(1, x0)
#define SLOPES_acosh x0 > 0x1p100 ? 1 / x0 : 1 / sqrtf128(fmaf128(x0, x0, -1))
#define SLOPES_atanh 1 / fmaf128(-x0, x0, 1)

#define SLOPES_exp y
#define SLOPES_exp2 LN2 * y
#define SLOPES_exp10 LN10 * y
#define SLOPES_expm1 expf128(x0)
#define SLOPES_exp2m1 LN2 * exp2f128(x0)
#define SLOPES_exp10m1 LN10 * exp10f128(x0)
#define SLOPES_log 1 / x0
#define SLOPES_log2 1 / LN2 / x0
#define SLOPES_log10 1 / LN10 / x0
#define SLOPES_log1p 1 / (1 + x0)
#define SLOPES_log2p1 1 / LN2 / (1 + x0)
#define SLOPES_log10p1 1 / LN10 / (1 + x0)

#define SLOPES_pow ratio(x1, y, x0, 1), y * logf128(x0)
#define SLOPES_powr SLOPES_pow
#define SLOPES_powi ratio(n, y, x0, 1)
#define SIZE_powi (1 + __builtin_abs(n)) * SLOPES_powi
#define SLOPES_pown SLOPES_powi
#define SLOPES_compoundn ratio(n, y, 1 + x0, 1)
#define SLOPES_rootn ratio(y, 1, n, x0)
#define SLOPES_sqrt ratio(y, 1, 2, x0)
#define SLOPES_rsqrt -ratio(y, 1, 2, x0)
#define SLOPES_cbrt ratio(y, 1, 3, x0)
#define SLOPES_hypot x0 / y, x1 / y

#define SLOPES_erf 2 / sqrtf128(PI) * expf128(-x0 * x0)
#define SLOPES_erfc -SLOPES_erf
#define SIZE_erf (1 + fminf128(x0 * x0, RANGE) / 16) * SLOPES_erf
#define SIZE_erfc SIZE_erf
#define SLOPES_lgamma digamma(x0)
#define SLOPES_tgamma y * digamma(x0)
/* At a positive argument, only the error of the truth itself is allowed for. */
#define SIZE_lgamma (fabsf128(digamma(x0)) + (x0 < 0 ? logf128(3 - x0) : 1e-32Q / ROUNDING))
#define SIZE_tgamma y * SIZE_lgamma

/* Beyond its order, a Bessel function oscillates with the height that J and Y share. */
#define BESSEL(kind, n) (kind##nf128(n - 1, x0) / 2 - kind##nf128(n + 1, x0) / 2)
#define HEIGHT(kind, n) \
  (1 + __builtin_abs(n)) * (fabsf128(BESSEL(kind, n)) + (fabsf128(x0) > __builtin_abs(n) + 0.5) / sqrtf128(fabsf128(x0)))
#define SLOPES_j0 BESSEL(j, 0)
#define SLOPES_j1 BESSEL(j, 1)
#define SLOPES_jn BESSEL(j, n)
#define SLOPES_y0 BESSEL(y, 0)
#define SLOPES_y1 BESSEL(y, 1)
#define SLOPES_yn BESSEL(y, n)
#define SIZE_j0 HEIGHT(j, 0)
#define SIZE_j1 HEIGHT(j, 1)
#define SIZE_jn HEIGHT(j, n)
#define SIZE_y0 HEIGHT(y, 0)
#define SIZE_y1 HEIGHT(y, 1)
#define SIZE_yn HEIGHT(y, n)

#define SLOPES_fabs y / x0
#define SLOPES_copysign y / x0
#define SLOPES_fdim x0 >= x1, -(x0 >= x1)
#define SLOPES_fmax FIRST_IF(y == x0)
#define SLOPES_fmin FIRST_IF(y != x1)
#define SLOPES_fmaximum SLOPES_fmax
#define SLOPES_fminimum SLOPES_fmin
#define SLOPES_fmaximum_num SLOPES_fmax
#define SLOPES_fminimum_num SLOPES_fmin
#define SLOPES_fmaximum_mag SLOPES_fmax
#define SLOPES_fminimum_mag SLOPES_fmin
#define SLOPES_fmaximum_mag_num SLOPES_fmax
#define SLOPES_fminimum_mag_num SLOPES_fmin

#define SLOPES_fmod SLOPES_frem
#define SLOPES_remainder SLOPES_frem
#define SLOPES_ldexp ldexpf128(1, n)
#define SLOPES_scalbn SLOPES_ldexp
#define SLOPES_scalbln SLOPES_ldexp
#define SLOPES_scalb x1 == rintf128(x1) ? exp2f128(x1) : __builtin_nan("")
#define SLOPES_significand y / x0
