/* The bodies of complex.c for one float type T, with F(name) adding libm's suffix.

   Each value comes from the real function. Each derivative comes from a model in real arithmetic, which needs to be
   right only up to a constant, but must lie on the same side of a branch cut: signed zeros are kept with care. */

#define Z _Complex T
#define MAKE(re, im) __builtin_complex((T)(re), (T)(im))
#define RE __real__
#define IM __imag__
#define M(name) F(__builtin_##name)

HELPER Z F(attach)(Z value, Z model) {
  return MAKE(F(__enzyme_attach)(RE value, RE model), F(__enzyme_attach)(IM value, IM model));
}

HELPER Z F(times_i)(Z z) { return MAKE(-IM z, RE z); }
HELPER Z F(over_i)(Z z) { return MAKE(IM z, -RE z); }
HELPER Z F(shifted)(Z z, T by) { return MAKE(RE z + by, IM z); }
HELPER Z F(scaled)(Z z, T by) { return MAKE(RE z * by, IM z * by); }
HELPER Z F(product)(Z z, Z w) { return MAKE(RE z * RE w - IM z * IM w, RE z * IM w + IM z * RE w); }

/* The divisor is scaled first, since its squared modulus may overflow. */
HELPER Z F(quotient)(Z z, Z w) {
  T size = M(fabs)(RE w) + M(fabs)(IM w), c = RE w / size, d = IM w / size, norm = c * RE w + d * IM w;
  return MAKE((RE z * c + IM z * d) / norm, (IM z * c - RE z * d) / norm);
}

HELPER Z F(exp_model)(Z z) { return F(scaled)(MAKE(M(cos)(IM z), M(sin)(IM z)), M(exp)(RE z)); }
HELPER Z F(log_model)(Z z) { return MAKE(M(log)(M(hypot)(RE z, IM z)), M(atan2)(IM z, RE z)); }
HELPER Z F(log10_model)(Z z) { return F(scaled)(F(log_model)(z), (T)0.434294481903251827651128918916605082L); }

/* The larger part first, so that nothing cancels. The derivative at 0 is 0, as for a real root. */
HELPER Z F(sqrt_model)(Z z) {
  T modulus = M(hypot)(RE z, IM z);
  if (modulus == 0) return MAKE(0, 0);
  if (RE z >= 0) {
    T re = M(sqrt)((modulus + RE z) / 2);
    return MAKE(re, IM z / (2 * re));
  }
  T im = M(copysign)(M(sqrt)((modulus - RE z) / 2), IM z);
  return MAKE(IM z / (2 * im), im);
}

/* At a zero base the logarithm is infinite, though the power has a derivative where w is 0, 1, or beyond 1. */
HELPER Z F(pow_model)(Z z, Z w) {
  if (RE z == 0 && IM z == 0) {
    if (RE w == 1 && IM w == 0) return z;
    if (RE w == 2 && IM w == 0) return F(product)(z, z);
    if (RE w > 1 || (RE w == 0 && IM w == 0)) return MAKE(0, 0);
  }
  return F(exp_model)(F(product)(w, F(log_model)(z)));
}

HELPER Z F(sinh_model)(Z z) { return MAKE(M(sinh)(RE z) * M(cos)(IM z), M(cosh)(RE z) * M(sin)(IM z)); }
HELPER Z F(cosh_model)(Z z) { return MAKE(M(cosh)(RE z) * M(cos)(IM z), M(sinh)(RE z) * M(sin)(IM z)); }

/* sinh over cosh, both divided by the real cosh, which may overflow. */
HELPER Z F(tanh_model)(Z z) {
  T h = M(tanh)(RE z), s = M(sin)(IM z), c = M(cos)(IM z);
  return F(quotient)(MAKE(h * c, s), MAKE(c, h * s));
}

/* An odd function: on the left the sum would cancel, so it is taken on the right. */
HELPER Z F(asinh_model)(Z z) {
  T side = M(copysign)(1, RE z);
  Z w = F(scaled)(z, side);
  Z root = F(product)(F(sqrt_model)(F(shifted)(F(times_i)(w), 1)), F(sqrt_model)(F(shifted)(F(over_i)(w), 1)));
  return F(scaled)(F(log_model)(w + root), side);
}

HELPER Z F(acosh_model)(Z z) {
  return F(log_model)(z + F(product)(F(sqrt_model)(F(shifted)(z, 1)), F(sqrt_model)(F(shifted)(z, -1))));
}

HELPER Z F(atanh_model)(Z z) {
  return F(scaled)(F(log_model)(F(shifted)(z, 1)) - F(log_model)(F(shifted)(-z, 1)), 0.5);
}

HELPER Z F(sin_model)(Z z) { return F(over_i)(F(sinh_model)(F(times_i)(z))); }
HELPER Z F(cos_model)(Z z) { return F(cosh_model)(F(times_i)(z)); }
HELPER Z F(tan_model)(Z z) { return F(over_i)(F(tanh_model)(F(times_i)(z))); }
HELPER Z F(asin_model)(Z z) { return F(over_i)(F(asinh_model)(F(times_i)(z))); }
HELPER Z F(acos_model)(Z z) { return -F(asin_model)(z); }
HELPER Z F(atan_model)(Z z) { return F(over_i)(F(atanh_model)(F(times_i)(z))); }

#define UNARY(name)                                 \
  Z F(real_c##name)(Z) REAL_PURE("c" #name SUFFIX); \
  BODY(Z, "c" #name SUFFIX, Z z) { return F(attach)(F(real_c##name)(z), F(name##_model)(z)); }
UNARY(exp) UNARY(log) UNARY(log10) UNARY(sqrt)
UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan)
UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)

Z F(real_cpow)(Z, Z) REAL_PURE("cpow" SUFFIX);
BODY(Z, "cpow" SUFFIX, Z z, Z w) { return F(attach)(F(real_cpow)(z, w), F(pow_model)(z, w)); }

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
  return F(attach)(F(real_divide)(a, b, c, d), F(quotient)(MAKE(a, b), MAKE(c, d)));
}

#undef T
#undef F
#undef SUFFIX
#undef MODE
