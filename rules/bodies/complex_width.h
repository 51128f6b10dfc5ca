/* The bodies of complex.c for one float type T, with F(name) adding libm's suffix.

   Each value comes from the real function, and each first derivative from the complex slope: the real formula of a
   function, differentiated piece by piece, would cancel and overflow. A slope is differentiated for higher orders, so
   the library calls in it carry the derivative of a model in real arithmetic. Signed zeros are kept with care, as they
   choose the side of a branch cut. */

#define Z _Complex T
#define MAKE(re, im) __builtin_complex((T)(re), (T)(im))
#define RE __real__
#define IM __imag__
#define M(name) F(__builtin_##name)

HELPER Z F(attach)(Z value, Z model) {
  return MAKE(F(__enzyme_attach)(RE value, RE model), F(__enzyme_attach)(IM value, IM model));
}

HELPER Z F(chain)(Z value, Z slope, Z z) {
  return MAKE(F(enzyme_chain)(F(enzyme_chain)(RE value, RE slope, RE z), -IM slope, IM z),
              F(enzyme_chain)(F(enzyme_chain)(IM value, IM slope, RE z), RE slope, IM z));
}

HELPER int F(is_zero)(Z z) { return RE z == 0 && IM z == 0; }
HELPER Z F(times_i)(Z z) { return MAKE(-IM z, RE z); }
HELPER Z F(over_i)(Z z) { return MAKE(IM z, -RE z); }
HELPER Z F(scaled)(Z z, T by) { return MAKE(RE z * by, IM z * by); }
HELPER Z F(product)(Z z, Z w) { return MAKE(RE z * RE w - IM z * IM w, RE z * IM w + IM z * RE w); }

/* The modulus divides twice, since its square may leave the range. */
HELPER Z F(quotient)(Z z, Z w) {
  T modulus = M(hypot)(RE w, IM w);
  if (__builtin_isinf(modulus)) return MAKE(0, 0);
  Z turned = F(product)(z, MAKE(RE w / modulus, -IM w / modulus));
  return MAKE(RE turned / modulus, IM turned / modulus);
}

HELPER Z F(inverse)(Z z) { return F(quotient)(MAKE(1, 0), z); }

/* ---- The functions that slopes are made of */

HELPER Z F(exp_model)(Z z) { return F(scaled)(MAKE(M(cos)(IM z), M(sin)(IM z)), M(exp)(RE z)); }
HELPER Z F(log_model)(Z z) { return MAKE(M(log)(M(hypot)(RE z, IM z)), M(atan2)(IM z, RE z)); }
HELPER Z F(sinh_model)(Z z) { return MAKE(M(sinh)(RE z) * M(cos)(IM z), M(cosh)(RE z) * M(sin)(IM z)); }
HELPER Z F(cosh_model)(Z z) { return MAKE(M(cosh)(RE z) * M(cos)(IM z), M(sinh)(RE z) * M(sin)(IM z)); }

/* The larger part first, so that nothing cancels. */
HELPER Z F(sqrt_model)(Z z) {
  T modulus = M(hypot)(RE z, IM z);
  if (RE z >= 0) {
    T re = M(sqrt)((modulus + RE z) / 2);
    return MAKE(re, IM z / (2 * re));
  }
  T im = M(copysign)(M(sqrt)((modulus - RE z) / 2), IM z);
  return MAKE(IM z / (2 * im), im);
}

#define MODELLED(name)                              \
  Z F(real_c##name)(Z) REAL_PURE("c" #name SUFFIX); \
  HELPER Z F(name##_of)(Z z) { return F(attach)(F(real_c##name)(z), F(name##_model)(z)); }
MODELLED(exp) MODELLED(log) MODELLED(sinh) MODELLED(cosh) MODELLED(sqrt)

/* ---- Slopes */

HELPER Z F(exp_slope)(Z z) { return F(exp_of)(z); }
HELPER Z F(log_slope)(Z z) { return F(inverse)(z); }
HELPER Z F(log10_slope)(Z z) { return F(quotient)(MAKE(0.434294481903251827651128918916605082L, 0), z); }
HELPER Z F(sinh_slope)(Z z) { return F(cosh_of)(z); }
HELPER Z F(cosh_slope)(Z z) { return F(sinh_of)(z); }

/* The slope at 0 is 0, as for a real root. */
HELPER Z F(sqrt_slope)(Z z) { return F(is_zero)(z) ? MAKE(0, 0) : F(quotient)(MAKE(0.5, 0), F(sqrt_of)(z)); }

HELPER Z F(tanh_slope)(Z z) {
  Z secant = F(inverse)(F(cosh_of)(z));
  return F(product)(secant, secant);
}

/* 1 + z^2, in a form that does not cancel near its roots. */
HELPER Z F(one_plus_square)(Z z) { return MAKE((1 - IM z) * (1 + IM z) + RE z * RE z, 2 * RE z * IM z); }

/* Whether 1 is lost beside z^2, which may overflow. */
HELPER int F(is_far)(Z z) { return M(fabs)(RE z) + M(fabs)(IM z) > 0x1p40f; }

HELPER Z F(asinh_slope)(Z z) {
  return F(inverse)(F(is_far)(z) ? F(scaled)(z, M(copysign)(1, RE z)) : F(sqrt_of)(F(one_plus_square)(z)));
}

HELPER Z F(atan_slope)(Z z) { return F(inverse)(F(one_plus_square)(z)); }
HELPER Z F(atanh_slope)(Z z) { return F(atan_slope)(F(times_i)(z)); }
HELPER Z F(sin_slope)(Z z) { return F(cosh_of)(F(times_i)(z)); }
HELPER Z F(cos_slope)(Z z) { return F(times_i)(F(sinh_of)(F(times_i)(z))); }
HELPER Z F(tan_slope)(Z z) { return F(tanh_slope)(F(times_i)(z)); }
HELPER Z F(asin_slope)(Z z) { return F(asinh_slope)(F(times_i)(z)); }
HELPER Z F(acos_slope)(Z z) { return -F(asin_slope)(z); }
HELPER Z F(acosh_slope)(Z z) { return F(scaled)(F(over_i)(F(asin_slope)(z)), M(copysign)(1, IM z)); }

#define UNARY(name)                                 \
  Z F(real_c##name)(Z) REAL_PURE("c" #name SUFFIX); \
  BODY(Z, "c" #name SUFFIX, Z z) { return F(chain)(F(real_c##name)(z), F(name##_slope)(z), z); }
UNARY(exp) UNARY(log) UNARY(log10) UNARY(sqrt)
UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan)
UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)

Z F(real_cpow)(Z, Z) REAL_PURE("cpow" SUFFIX);
HELPER Z F(pow_of)(Z z, Z w) { return F(attach)(F(real_cpow)(z, w), F(exp_model)(F(product)(w, F(log_of)(z)))); }

BODY(Z, "cpow" SUFFIX, Z z, Z w) {
  Z value = F(real_cpow)(z, w);
  /* At a zero base the logarithm is infinite, though the power has a derivative where w is 0, 1, or beyond 1. */
  if (F(is_zero)(z)) {
    if (RE w == 1 && IM w == 0) return F(attach)(value, z);
    if (RE w == 2 && IM w == 0) return F(attach)(value, F(product)(z, z));
    if (RE w > 1 || F(is_zero)(w)) return value;
  }
  /* As for a real power, the exponent is lowered only where that loses no digits. */
  Z power = F(pow_of)(z, w);
  Z by_base = RE w < 0.5f ? F(quotient)(F(product)(w, power), z) : F(product)(w, F(pow_of)(z, MAKE(RE w - 1, IM w)));
  return F(chain)(F(chain)(value, by_base, z), F(product)(power, F(log_of)(z)), w);
}

BODY(T, "cabs" SUFFIX, Z z) { return M(hypot)(RE z, IM z); }
BODY(T, "carg" SUFFIX, Z z) { return M(atan2)(IM z, RE z); }
BODY(T, "creal" SUFFIX, Z z) { return RE z; }
BODY(T, "cimag" SUFFIX, Z z) { return IM z; }
BODY(Z, "conj" SUFFIX, Z z) { return MAKE(RE z, -IM z); }
BODY(Z, "cproj" SUFFIX, Z z) {
  return __builtin_isinf(RE z) || __builtin_isinf(IM z) ? MAKE(__builtin_inf(), M(copysign)(0, IM z)) : z;
}

Z F(real_multiply)(T, T, T, T) REAL_PURE("__mul" MODE "c3");
BODY(Z, "__mul" MODE "c3", T a, T b, T c, T d) {
  return F(attach)(F(real_multiply)(a, b, c, d), F(product)(MAKE(a, b), MAKE(c, d)));
}

Z F(real_divide)(T, T, T, T) REAL_PURE("__div" MODE "c3");
BODY(Z, "__div" MODE "c3", T a, T b, T c, T d) {
  Z value = F(real_divide)(a, b, c, d), z = MAKE(a, b), w = MAKE(c, d);
  Z by_divisor = -F(quotient)(F(attach)(value, F(quotient)(z, w)), w);
  return F(chain)(F(chain)(value, F(inverse)(w), z), by_divisor, w);
}

#undef T
#undef F
#undef SUFFIX
#undef MODE
