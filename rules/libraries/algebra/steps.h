/* Linear maps of matrices that are written once and run in either direction.
 *
 * A rule lists the steps that take its operands' tangents to those of its results. With `back`, the steps run in the
 * opposite order and each as its own transpose, which is the adjoint. So values are computed before the steps, and only
 * steps touch tangents. A tangent whose `at` is null is zero, and what is added to it is dropped.
 *
 * Calls that share a `STEP` must commute. The includer defines `gemm`.
 */
#pragma once

#include "views.h"

/* `STEPS { STEP first; STEP second; }`. The first time round only counts them. */
#define STEPS                                                            \
  for (int done_ = -1, count_ = 0, step_ = 0, due_ = -1; done_ < count_; \
       count_ = step_, step_ = 0, done_++, due_ = back ? count_ - 1 - done_ : done_)
#define STEP if (step_++ == due_)

/* A loop of steps over the blocks of `0..n`, which start at `j` and have `width` entries. */
enum { BLOCK = 48 };
#define EACH_BLOCK(j, width, n)                                                    \
  for (long j = back ? ((n) - 1) / BLOCK * BLOCK : 0, width;                       \
       width = least(BLOCK, (n) - j), 0 <= j && j < (n); j += back ? -BLOCK : BLOCK)

/* ---- Here a view with a negative leading dimension is transposed. */

HELPER View T(View a) { return VIEW(a.at, -a.ld); }
HELPER long down(View a) { return a.ld < 0 ? -a.ld : 1; }
HELPER long across(View a) { return a.ld < 0 ? 1 : a.ld; }
#define ENTRY(a, i, j) (a).at[(i) * down(a) + (j) * across(a)]
#define NOTHING VIEW(NULL, 1)

HELPER View from(View a, long i, long j) { return VIEW(a.at ? &ENTRY(a, i, j) : NULL, a.ld); }
/* Each as a matrix of one row. */
HELPER View row(Real *at) { return VIEW(at, 1); }
HELPER View diagonal(View a) { return VIEW(a.at, labs(a.ld) + 1); }

HELPER Shape flipped(Shape shape) { return shape == FULL ? FULL : shape ^ (UPPER | LOWER); }

#define SWAP(a, b) ({ __auto_type swapped_ = a; a = b, b = swapped_; })

/* `SCRATCH View x = zeros(m, n)` lasts as long as its scope. */
HELPER void drop(View *a) { free(a->at); }
#define SCRATCH __attribute__((cleanup(drop)))

SHARED int is_zero(long m, long n, View a) {
  if (a.ld < 0) SWAP(m, n), a = T(a);
  if (a.at) EACH_ENTRY(FULL, m, n) if (AT(a, i, j) != 0) return 0;
  return 1;
}

/* Most results of a factorisation go unused. Their steps then cost only this test. */
HELPER int is_idle(long m, long n, View tangent) {
  return !tangent.at || m <= 0 || n <= 0 || (MAY_SHORTCUT && is_zero(m, n, tangent));
}

/* ---- The steps. Without `back`, they serve for values too. */

SHARED void clear(Shape shape, long m, long n, View x) {
  if (x.ld < 0) SWAP(m, n), x = T(x), shape = flipped(shape);
  if (x.at) EACH_ENTRY(shape, m, n) AT(x, i, j) = 0;
}

/* to += factor x */
SHARED void add_to(int back, Shape shape, long m, long n, Real factor, View x, View to) {
  if (!x.at || !to.at) return;
  if (back) SWAP(x, to);
  if (to.ld < 0) SWAP(m, n), x = T(x), to = T(to), shape = flipped(shape);
  if (x.ld > 0) EACH_ENTRY(shape, m, n) AT(to, i, j) += factor * AT(x, i, j);
  else EACH_ENTRY(shape, m, n) AT(to, i, j) += factor * ENTRY(x, i, j);
}

/* to += x, and x = 0 */
SHARED void move_to(int back, Shape shape, long m, long n, View x, View to) {
  STEPS {
    STEP add_to(back, shape, m, n, 1, x, to);
    STEP clear(shape, m, n, x);
  }
}

/* to += factor c x, where c is m by k */
SHARED void times(int back, long m, long n, long k, Real factor, View c, View x, View to) {
  if (back) SWAP(x, to), SWAP(m, k), c = T(c);
  if (!c.at || !to.at || m <= 0 || is_idle(k, n, x)) return;
  if (to.ld < 0) SWAP(m, n), SWAP(c, x), c = T(c), x = T(x), to = T(to);
  gemm(c.ld < 0, x.ld < 0, m, n, k, factor, VIEW(c.at, labs(c.ld)), VIEW(x.at, labs(x.ld)), 1, to);
}

/* to += factor x c, where x is m by k */
HELPER void times_right(int back, long m, long n, long k, Real factor, View x, View c, View to) {
  times(back, n, m, k, factor, T(c), T(x), T(to));
}

/* Column j of `to` gains that of x times `weights[j]`. A weight of zero passes on no NaN. */
SHARED void weigh_columns(int back, Shape shape, long m, long n, const Real *weights, View x, View to) {
  if (!x.at || !to.at) return;
  if (back) SWAP(x, to);
  EACH_ENTRY(shape, m, n) if (!MAY_SHORTCUT || weights[j] != 0) ENTRY(to, i, j) += weights[j] * ENTRY(x, i, j);
}

/* to[j] += column j of c . column j of x */
SHARED void column_dots(int back, long m, long n, View c, View x, Real *to) {
  if (!c.at || !x.at || !to) return;
  if (back) EACH_ENTRY(FULL, m, n) ENTRY(x, i, j) += ENTRY(c, i, j) * to[j];
  else EACH_ENTRY(FULL, m, n) to[j] += ENTRY(c, i, j) * ENTRY(x, i, j);
}

/* ---- Values */

SHARED void copy_to(Shape shape, long m, long n, View a, View to) {
  if (to.ld < 0) SWAP(m, n), a = T(a), to = T(to), shape = flipped(shape);
  if (a.ld > 0) EACH_ENTRY(shape, m, n) AT(to, i, j) = AT(a, i, j);
  else EACH_ENTRY(shape, m, n) AT(to, i, j) = ENTRY(a, i, j);
}

/* A new matrix with zeros around the shape. A strict triangle gets ones on its diagonal. */
SHARED View filled_out(Shape shape, long m, long n, View a) {
  View result = zeros(m, n);
  copy_to(shape, m, n, a, result);
  for (long j = 0; shape & STRICT && j < least(m, n); j++) AT(result, j, j) = 1;
  return result;
}

SHARED View taped(Shape shape, long m, long n, View a) {
  View kept = {tape_allocate(m > 0 && n > 0 ? m * n * sizeof(Real) : 0, 64), a.ld < 0 ? -(n ?: 1) : m ?: 1};
  copy_to(shape, m, n, a, kept);
  return kept;
}
