/* Derivatives of the Hermitian eigendecomposition and of the singular value decomposition, from their results alone. */
#pragma once

#include "repeats.h"

HELPER void real_dots(int back, long m, long n, Planes c, Planes x, Real *to) {
  column_dots(back, m, n, c.re, x.re, to);
  if (is_complex(c)) column_dots(back, m, n, c.im, x.im, to);
}

/* ---- A = V diag(w) V*. Adds to the tangents of w and V what `da`, the whole of A's, gives. */

SHARED void eigen_map(int back, const Spectrum *w, Planes v, Planes da, Planes dv) {
  long n = w->n, turned = dv.re.at ? n : 0;
  if (back) require_equal_adjoints(w);
  for (long j = 0; back && j < n; j++)
    if (repeats(w, j) && is_used(n, dv, j)) refuse_vector(w);
  SCRATCH_PLANES x = zero_planes(is_complex(v), n, n);
  SCRATCH_PLANES coupling = zero_planes(is_complex(v), turned, turned);
  SCRATCH_PLANES rotation = zero_planes(is_complex(v), turned, turned);
  STEPS {
    STEP product(back, n, n, n, 1, adjoint(v), da, adjoint(x));
    STEP real_dots(back, n, n, v, x, w->d);
    STEP product(back, turned, turned, turned, 1, adjoint(v), x, coupling);
    STEP if (turned) planes_over_gaps(back, w, -1, back ? 0 : size_of(n, n, coupling), coupling, rotation);
    STEP product(back, turned, turned, turned, 1, v, rotation, dv);
  }
}

/* ---- A = U diag(s) V*, which is m by n with m >= n. U has n `columns`, or m. */

/* Whether `a` is the adjoint of `b` in entry (i, j), up to rounding. */
HELPER int mirrors(Planes a, Planes b, long i, long j, Real largest) {
  Real gap = MAGNITUDE(AT(a.re, i, j) - AT(b.re, j, i));
  return gap + (is_complex(a) ? MAGNITUDE(AT(a.im, i, j) + AT(b.im, j, i)) : 0) <= NOISE * largest;
}

HELPER void refuse_basis(const Spectrum *s) {
  fail_at(s->place,
          "error: the function depends on a choice that the decomposition leaves open: the basis of a null "
          "space, or the phase of a complex vector\nhelp: fix that choice in the function, or use what it leaves "
          "unchanged\n");
}

/* `left` and `right` are U* and V* times their adjoints. A function of `U V*` alone, the nearest rotation, has a
 * derivative where values repeat. It is told from one of `U f(s) V*` by that the values have no shadow. */
SHARED void require_defined_vectors(const Spectrum *s, long m, Planes du, Planes dv, Planes left, Planes right) {
  long n = s->n;
  Real largest = size_of(m, n, du) + size_of(n, n, dv);
  for (long j = 0; j < n; j++) {
    int is_null = is_negligible(s, s->at[j]);
    if (is_null && (m > n || is_complex(left)) && is_used(m, du, j)) refuse_vector(s);
    if (is_complex(left) && MAGNITUDE(AT(left.im, j, j) + AT(right.im, j, j)) > NOISE * largest) refuse_basis(s);
    if (!repeats(s, j) || !(is_used(m, du, j) || is_used(n, dv, j))) continue;
    if (s->d || is_null || !du.re.at || !dv.re.at) refuse_vector(s);
    for (long i = 0; i < n; i++)
      if (are_repeated(s, i, j) && !(mirrors(left, right, i, j, largest) && mirrors(right, left, i, j, largest)))
        refuse_vector(s);
  }
}

/* The columns of U beyond n are any basis of the rest of the space, and do not turn among themselves. */
SHARED void require_any_basis(const Spectrum *s, long m, long rest, Planes u, Planes du) {
  Real largest = size_of(m, rest, du);
  if (largest == 0) return;
  if (is_negligible(s, s->at[s->n - 1])) refuse_vector(s);
  SCRATCH_PLANES among = zero_planes(is_complex(u), rest, rest);
  product(0, rest, rest, m, 1, adjoint(u), du, among);
  EACH_ENTRY(UPPER, rest, rest) if (!mirrors(among, among, i, j, largest)) refuse_basis(s);
}

SHARED void svd_map(int back, const Spectrum *s, long m, long columns, Planes u, Planes v, Planes da, Planes du,
                    Planes dv) {
  long n = s->n, k = du.re.at || dv.re.at ? n : 0, tall = du.re.at && m > n ? m : 0, rest = tall ? columns - n : 0;
  int complex = is_complex(u);
  if (back) require_equal_adjoints(s);
  if (back && rest) require_any_basis(s, m, rest, from_column(u, n), from_column(du, n));
  SCRATCH_PLANES x = zero_planes(complex, m, n);
  SCRATCH_PLANES p = zero_planes(complex, k, k);
  SCRATCH_PLANES even = zero_planes(complex, k, k);
  SCRATCH_PLANES odd = zero_planes(complex, k, k);
  SCRATCH_PLANES left = zero_planes(complex, k, k);
  SCRATCH_PLANES right = zero_planes(complex, k, k);
  SCRATCH_PLANES outward = zero_planes(complex, tall, n);
  SCRATCH_PLANES crossing = zero_planes(complex, rest, n);
  Real largest = back ? 0 : size_of(m, n, da);
  STEPS {
    STEP product(back, n, m, n, 1, adjoint(v), adjoint(da), adjoint(x));
    STEP real_dots(back, m, n, u, x, s->d);
    STEP product(back, k, k, m, 1, adjoint(u), x, p);
    /* The Hermitian part of P = U* dA V turns U and V alike, and the other part turns them against each other. */
    STEP sum_to(back, FULL, k, k, 0.5, p, even), sum_to(back, FULL, k, k, 0.5, adjoint(p), even);
    STEP sum_to(back, FULL, k, k, 0.5, p, odd), sum_to(back, FULL, k, k, -0.5, adjoint(p), odd);
    STEP if (k) planes_over_gaps(back, s, 1, largest, odd, left);
    STEP sum_to(back, FULL, k, k, -1, left, right);
    STEP if (k) planes_over_gaps(back, s, -1, largest, even, left), planes_over_gaps(back, s, -1, largest, even, right);
    STEP if (k && complex) over_values(back, s, 1, largest, diagonal(p.im), diagonal(left.im));
    STEP if (k && back) require_defined_vectors(s, m, du, dv, left, right);
    STEP product(back, m, k, k, 1, u, left, du), product(back, k, k, k, 1, v, right, dv);
    /* What is left of dA V points out of the range of U. */
    STEP product(back, tall, k, k, -1, u, p, x);
    STEP if (tall) over_values(back, s, m, largest, x.re, outward.re), over_values(back, s, m, largest, x.im, outward.im);
    STEP sum_to(back, FULL, tall, n, 1, outward, du);
    STEP if (rest) product(back, rest, n, m, 1, adjoint(from_column(u, n)), outward, crossing);
    STEP if (rest) product(back, m, rest, n, -1, u, adjoint(crossing), from_column(du, n));
  }
}

/* The vectors that were not asked for: `u`, of zeros, becomes `A v / s`. That of a zero value is not needed. */
SHARED void find_other_side(const Spectrum *s, long m, long n, Planes a, Planes v, Planes u) {
  product(0, m, s->n, n, 1, a, v, u);
  EACH_ENTRY(FULL, m, s->n) {
    Real factor = is_negligible(s, s->at[j]) ? 0 : 1 / s->at[j];
    AT(u.re, i, j) *= factor;
    if (is_complex(u)) AT(u.im, i, j) *= factor;
  }
}

/* One side of a decomposition. `vectors` is nothing if they were not asked for. */
typedef struct {
  long rows, columns;
  Planes vectors, d;
} Side;

/* For any shape. `a` is read only if a side is missing. */
SHARED void any_svd_map(int back, const Spectrum *s, Planes a, Planes da, Side *u, Side *v) {
  Side *missing = !u->vectors.re.at ? u : !v->vectors.re.at ? v : NULL, *other = missing == u ? v : u;
  SCRATCH_PLANES found = zero_planes(is_complex(other->vectors), missing ? missing->rows : 0, s->n);
  if (missing) {
    find_other_side(s, missing->rows, other->rows, missing == u ? a : adjoint(a), other->vectors, found);
    missing->vectors = found;
  }
  if (u->rows < v->rows) SWAP(u, v), da = adjoint(da);
  svd_map(back, s, u->rows, u->columns, u->vectors, v->vectors, da, u->d, v->d);
}

/* Singular values fall, and a zero equals those that a matrix has if it is not square. */
HELPER void part_singular_values(long n, Real *values, int counts_zero) {
  part_equal_values(n, values + n - 1, -1, counts_zero ? 0 : -1);
}

HELPER void part_eigenvalues(long n, Real *values) { part_equal_values(n, values, 1, -__builtin_inf()); }
