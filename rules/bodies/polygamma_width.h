/* The body of polygamma.c for one float type T, with F(name) adding libm's suffix. */

/* Through its intrinsics, an older LLVM would call the functions of long double for __float128. */
__attribute__((const, nothrow)) T F(libm_log)(T) __asm__("log" SUFFIX);
__attribute__((const, nothrow)) T F(libm_log1p)(T) __asm__("log1p" SUFFIX);
__attribute__((const, nothrow)) T F(libm_floor)(T) __asm__("floor" SUFFIX);

HELPER T F(raised)(T x, int n) {
  T power = 1;
  while (n--) power *= x;
  return power;
}

/* For x > 0. Steps up by psi(n, x) = psi(n, x + 1) - (-1)^n n! / x^(n+1) until the asymptotic series is exact to
   rounding: (-1)^(n+1) psi(n, x) = (n-1)! / x^n + n! / (2 x^(n+1)) + sum over k of B(2k) (2k+n-1)! / ((2k)! x^(2k+n)),
   where the first term is -log x for n = 0. */
HELPER T F(of_positive)(int n, T x) {
  T sum = 0; /* (-1)^(n+1) psi(n, x) / n! */
  for (; x < FAR + n * (FAR / 5); x += 1) sum += F(raised)(1 / x, n + 1);

  T inverse = 1 / x, power = F(raised)(inverse, n);
  sum += (n ? power / n : -F(libm_log)(x)) + power * inverse / 2;
  T term = power * inverse * inverse * (n + 1) / 2;
#pragma clang loop unroll(full)
  for (int k = 1; k <= TERMS; k++) {
    sum += BERNOULLI(k) * term;
    term *= inverse * inverse * ((2 * k + n) * (2 * k + n + 1)) * ((T)1 / ((2 * k + 1) * (2 * k + 2)));
  }

  for (int k = 2; k <= n; k++) sum *= k;
  return n % 2 ? sum : -sum;
}

/* Digamma less its value at the root. Each term of that difference has the factor x - root, so nothing cancels. */
HELPER T F(near_root)(T x) {
  T distance = x - ROOT_HIGH - ROOT_MIDDLE - ROOT_LOW, root = (T)ROOT_HIGH + ROOT_MIDDLE + ROOT_LOW, sum = 0;
  for (int k = 0; k < FAR; k++) sum += 1 / ((x + k) * (root + k));

  T a = 1 / (x + FAR), b = 1 / (root + FAR);
  T gap = a * b * (a + b), power = b * b; /* (b^2k - a^2k) / distance, and b^2k */
  sum += a * b / 2;
#pragma clang loop unroll(full)
  for (int k = 1; k <= TERMS; k++) {
    sum += BERNOULLI(k) / (2 * k) * gap;
    gap = gap * a * a + power * a * b * (a + b);
    power *= b * b;
  }
  return distance * sum + F(libm_log1p)(distance * b);
}

BODY(T, "enzyme_polygamma" SUFFIX, T order, T x) {
  int n = (int)order;
  if (n == 0 && x > 0.75 && x < 4) return F(near_root)(x);
  if (!(x < 0)) return F(of_positive)(n, x);

  /* By the reflection formula, psi(n, x) - (-1)^n psi(n, 1 - x) has period 1. So take it at x's fractional part. */
  T whole = F(libm_floor)(x), below = x - whole, above = whole + 1 - x;
  if (!(below > 0)) return __builtin_nan("");
  T sign = n % 2 ? -1 : 1;
  return F(of_positive)(n, below) + sign * (F(of_positive)(n, 1 - x) - F(of_positive)(n, above));
}

#undef T
#undef F
#undef SUFFIX
#undef FAR
