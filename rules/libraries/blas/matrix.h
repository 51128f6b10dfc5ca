/* The matrix algebra that the rules of BLAS share. */
#pragma once

#include "operations.h"

/* ---- Entry by entry */

/* As in BLAS, a zero factor also clears what is not a number. */
SHARED void scale(Shape shape, long m, long n, Real factor, View a) {
  if (MAY_SHORTCUT && factor == 1) return;
  if (MAY_SHORTCUT && factor == 0) EACH_ENTRY(shape, m, n) AT(a, i, j) = 0;
  else EACH_ENTRY(shape, m, n) AT(a, i, j) = factor == 0 && !__builtin_isfinite(AT(a, i, j)) ? 0 : factor * AT(a, i, j);
}

HELPER void scale_vector(long n, Real factor, View x) {
  if (labs(x.ld) == 1) scale(FULL, n, 1, factor, x);
  else scale(FULL, 1, n, factor, VIEW(x.at, labs(x.ld)));
}

SHARED void add(Shape shape, long m, long n, Real factor, View a, View to) {
  for (long j = 0; j < n; j++) {
    long i = first_row(shape, j);
    axpy(end_row(shape, m, j) - i, factor, VIEW(&AT(a, i, j), 1), VIEW(&AT(to, i, j), 1));
  }
}

SHARED void add_transposed(Shape shape, long n, Real factor, View a, View to) {
  EACH_ENTRY(shape, n, n) AT(to, i, j) += factor * AT(a, j, i);
}

/* A vector with increment zero is one number read many times. Libraries differ on writing to one. */
SHARED void add_vector(long n, Real factor, View x, View to) {
  if (to.ld) axpy(n, factor, x, to);
  else for (long i = 0; i < n; i++) *to.at += factor * ELEMENT(x, n, i);
}

SHARED Real inner(Shape shape, long m, long n, View a, View b) {
  Real sum = 0;
  for (long j = 0; j < n; j++) {
    long i = first_row(shape, j);
    sum += dot(end_row(shape, m, j) - i, VIEW(&AT(a, i, j), 1), VIEW(&AT(b, i, j), 1));
  }
  return sum;
}

SHARED void assign(Shape shape, long m, long n, View a, View to) { EACH_ENTRY(shape, m, n) AT(to, i, j) = AT(a, i, j); }

/* A triangle in a new matrix, with zeros around it. */
HELPER View dense(Shape shape, long n, View a) {
  View result = zeros(n, n);
  assign(shape, n, n, a, result);
  return result;
}

/* ---- Values for the reverse sweep */

SHARED View on_tape(Shape shape, long m, long n, View a) {
  View kept = {tape_allocate(m > 0 && n > 0 ? m * n * sizeof(Real) : 0, 64), m > 0 ? m : 1};
  assign(shape, m, n, a, kept);
  return kept;
}

HELPER void keep(Array *a, Shape shape, long m, long n) {
  View kept = a->stays ? VALUE(*a) : on_tape(shape, m, n, VALUE(*a));
  a->at = kept.at, a->kept_ld = kept.ld;
}

HELPER void keep_vector(Array *x, long n) {
  x->kept_ld = x->ld;
  if (x->stays || n <= 0) return;
  View kept = {tape_allocate(n * sizeof(Real), 64), 1};
  copy(n, VALUE(*x), kept);
  x->at = kept.at, x->kept_ld = 1;
}

HELPER void keep_scalar(Scalar *s) { s->kept = *s->at; }

/* ---- Quick returns */

/* A zero `alpha` leaves its operands unread: they may hold NaN, or not exist. So they count as constants. */
HELPER void ignore_if_zero(Scalar *alpha, Array *first, Array *second) {
  if (MAY_SHORTCUT && *alpha->at == 0) first->d = second->d = NULL;
}

/* A routine that is given a leading dimension shorter than a column reports that, and does nothing. */
HELPER int is_short(Array *a, long rows) { return a->ld < rows; }
