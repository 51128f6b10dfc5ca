/* Steps on matrices that may be complex, which are held as two real ones. The includer defines `MAY_BE_COMPLEX`. */
#pragma once

#include "steps.h"

/* The matrix is `re + i sign im`. A real one has nothing for `im`. */
typedef struct {
  View re, im;
  long sign;
} Planes;

HELPER Planes as_planes(View re) { return (Planes){re, NOTHING, 1}; }
HELPER int is_complex(Planes a) { return MAY_BE_COMPLEX && a.im.at; }
HELPER Planes adjoint(Planes a) { return (Planes){T(a.re), T(a.im), -a.sign}; }
HELPER Planes from_column(Planes a, long j) { return (Planes){from(a.re, 0, j), from(a.im, 0, j), a.sign}; }

HELPER Planes zero_planes(int complex, long m, long n) {
  return (Planes){zeros(m, n), MAY_BE_COMPLEX && complex ? zeros(m, n) : NOTHING, 1};
}

HELPER void drop_planes(Planes *a) { free(a->re.at), free(a->im.at); }
#define SCRATCH_PLANES __attribute__((cleanup(drop_planes))) Planes

#if MAY_BE_COMPLEX
#define PLANE_STEP SHARED
#else
#define PLANE_STEP HELPER
#endif

/* to += factor c x, where c is m by k */
PLANE_STEP void product(int back, long m, long n, long k, Real factor, Planes c, Planes x, Planes to) {
  times(back, m, n, k, factor, c.re, x.re, to.re);
  if (!is_complex(c)) return;
  times(back, m, n, k, -factor * c.sign * x.sign, c.im, x.im, to.re);
  times(back, m, n, k, factor * c.sign * to.sign, c.im, x.re, to.im);
  times(back, m, n, k, factor * x.sign * to.sign, c.re, x.im, to.im);
}

/* to += factor x */
PLANE_STEP void sum_to(int back, Shape shape, long m, long n, Real factor, Planes x, Planes to) {
  add_to(back, shape, m, n, factor, x.re, to.re);
  if (is_complex(x)) add_to(back, shape, m, n, factor * x.sign * to.sign, x.im, to.im);
}

/* The largest real or imaginary part. */
SHARED Real largest_in(long m, long n, View a) {
  Real largest = 0;
  if (a.at)
    EACH_ENTRY(FULL, m, n) largest = __builtin_elementwise_max(largest, __builtin_elementwise_abs(ENTRY(a, i, j)));
  return largest;
}

HELPER Real size_of(long m, long n, Planes a) {
  return largest_in(m, n, a.re) + (is_complex(a) ? largest_in(m, n, a.im) : 0);
}
