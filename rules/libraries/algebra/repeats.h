/* What becomes of a decomposition's derivative where its values repeat.
 *
 * There the values have no slopes of their own, and their vectors are one basis among many. The reverse sweep sees from
 * the adjoints whether that matters, and stops if so. Forward mode cannot know what will be used, and leaves NaN.
 */
#pragma once

#include "planes.h"

#define MAGNITUDE __builtin_elementwise_abs
#define BY_PRECISION(single, twice) ((Real)(sizeof(Real) == 4 ? single : twice))
#define EPSILON BY_PRECISION(0x1p-23, 0x1p-52)
/* Closer than this, a difference quotient of two values would be mostly rounding. */
#define CLOSE BY_PRECISION(0x1p-17, 0x1p-40)
/* Below this share of the largest, an entry of a tangent or adjoint is taken for rounding. */
#define NOISE BY_PRECISION(0x1p-12, 0x1p-26)
#define BESIDE_ZERO BY_PRECISION(0x1p-60, 0x1p-500)

/* Sorted values, their tangents or null, and the call's place in the source. */
typedef struct {
  long n;
  Real *at, *d, largest;
  const char *place;
} Spectrum;

HELPER Spectrum spectrum(long n, Real *at, Real *d, const char *place) {
  return (Spectrum){n, at, d, largest_in(1, n, row(at)), place};
}

HELPER int is_negligible(const Spectrum *s, Real value) {
  return MAGNITUDE(value) <= 16 * EPSILON * s->largest + 2 * BESIDE_ZERO;
}
HELPER int are_close(Real a, Real b) { return MAGNITUDE(a - b) <= CLOSE * MAGNITUDE(a) + 2 * BESIDE_ZERO; }

HELPER int are_repeated(const Spectrum *s, long i, long j) {
  return are_close(s->at[least(i, j)], s->at[i + j - least(i, j)]) || is_negligible(s, s->at[i] - s->at[j]);
}

HELPER int repeats(const Spectrum *s, long j) {
  return (j > 0 && are_repeated(s, j - 1, j)) || (j + 1 < s->n && are_repeated(s, j, j + 1));
}

/* In `V f(w) V'` with `f(w) = 0`, as for the logarithm of the identity, the vectors get no adjoint although they matter.
 * So all but one of equal values are raised by a rounding, which shows them. `values` rise by `step`, from `floor`. */
SHARED void part_equal_values(long n, Real *values, long step, Real floor) {
  for (Real last = floor, raised = floor; n-- > 0; values += step) {
    Real value = *values;
    if (value == last) *values = value + 2 * EPSILON * MAGNITUDE(value) + (value == 0 ? BESIDE_ZERO : 0);
    if (*values < raised) *values += raised - *values;
    last = value, raised = *values;
  }
}

/* A function of the values has a gradient if it treats equal ones alike. At its minimum the adjoints are nothing but
 * rounding, so their difference must also count in absolute terms. */
SHARED void require_equal_adjoints(const Spectrum *s) {
  Real margin = BY_PRECISION(0x1p-8, 0x1p-17), largest = largest_in(1, s->n, row(s->d));
  for (long j = 1; s->d && j < s->n; j++) {
    Real gap = MAGNITUDE(s->d[j] - s->d[j - 1]), unit = s->largest > 2 * BESIDE_ZERO ? s->largest : 1;
    if (are_close(s->at[j - 1], s->at[j]) && gap > margin * largest && gap * unit > margin)
      fail_at(s->place, "error: two eigenvalues or singular values are equal here, and the function treats them "
                        "differently, so it has no gradient\nhelp: use them symmetrically, or move off this point\n");
  }
}

HELPER void refuse_vector(const Spectrum *s) {
  fail_at(s->place,
          "error: the function uses the vector of a repeated eigenvalue or singular value, which has no "
          "derivative\nhelp: move off this point, or give the function around the decomposition a custom rule\n");
}

HELPER int is_used(long m, Planes adjoints, long j) { return size_of(m, 1, from_column(adjoints, j)) > 0; }

HELPER Real undefined_unless_noise(Real tangent, Real largest) {
  return MAGNITUDE(tangent) > NOISE * largest ? (Real)__builtin_nan("") : 0;
}

/* to(i, j) += x(i, j) / (w[j] + sign w[i]), off the diagonal. `largest` is the scale of the tangents. */
SHARED void over_gaps(int back, const Spectrum *s, Real sign, Real largest, View x, View to) {
  if (!x.at) return;
  if (back) SWAP(x, to);
  EACH_ENTRY(FULL, s->n, s->n) {
    Real gap = s->at[j] + sign * s->at[i];
    if (i == j) continue;
    if (!(sign < 0 ? are_repeated(s, i, j) : is_negligible(s, gap))) AT(to, i, j) += AT(x, i, j) / gap;
    else if (!back) AT(to, i, j) += undefined_unless_noise(AT(x, i, j), largest);
  }
}

HELPER void planes_over_gaps(int back, const Spectrum *s, Real sign, Real largest, Planes x, Planes to) {
  over_gaps(back, s, sign, largest, x.re, to.re);
  if (is_complex(x)) over_gaps(back, s, sign, largest, x.im, to.im);
}

/* to(i, j) += x(i, j) / w[j] */
SHARED void over_values(int back, const Spectrum *s, long m, Real largest, View x, View to) {
  if (!x.at) return;
  if (back) SWAP(x, to);
  EACH_ENTRY(FULL, m, s->n) {
    if (!is_negligible(s, s->at[j])) AT(to, i, j) += AT(x, i, j) / s->at[j];
    else if (!back) AT(to, i, j) += undefined_unless_noise(AT(x, i, j), largest);
  }
}
