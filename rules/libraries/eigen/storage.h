/* Eigen's matrices as planes. A complex one has its parts side by side. */
#define MAY_BE_COMPLEX 1
#include "product.h"

#include "../algebra/planes.h"

HELPER long parts_of(int complex) { return complex ? 2 : 1; }

/* A step: to += x. `x` counts its leading dimension in numbers, not in parts. */
SHARED void split(int back, Shape shape, long m, long n, View x, Planes to) {
  if (!x.at) return;
  long parts = parts_of(is_complex(to));
  for (long part = 0; part < parts; part++) {
    View plane = part ? to.im : to.re;
    EACH_ENTRY(shape, m, n) {
      Real *entry = x.at + parts * (i * down(x) + j * across(x)) + part;
      if (back) *entry += AT(plane, i, j);
      else AT(plane, i, j) += *entry;
    }
  }
}

HELPER Planes in_planes(int complex, long m, long n, View a) {
  if (!a.at) return as_planes(NOTHING);
  Planes result = zero_planes(complex, m, n);
  split(0, FULL, m, n, a, result);
  return result;
}

/* Where a rule adds up the tangent of a result; nothing if that is a constant. */
HELPER Planes planes_for(int complex, long m, long n, Real *shadow) {
  return shadow ? zero_planes(complex, m, n) : as_planes(NOTHING);
}

HELPER void clear_all(long count, Real *x) { clear(FULL, count, 1, VIEW(x, 1)); }

/* A step: the whole of `to` becomes `x`. */
SHARED void join(int back, long m, long n, Planes x, View to) {
  STEPS {
    STEP clear_all(parts_of(is_complex(x)) * m * n, to.at);
    STEP split(!back, FULL, m, n, to, x);
  }
}

HELPER Real *taped_array(long count, Real *at) { return taped(FULL, count, 1, VIEW(at, 1)).at; }

typedef struct {
  POINTER(Real);
  long spare;
} Floats;

typedef struct {
  POINTER(void);
  long spare;
} Opaque;
