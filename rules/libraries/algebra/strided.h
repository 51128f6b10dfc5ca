/* Matrices with a stride for rows and one for columns. The includer defines `Real`. */
#pragma once

#include "views.h"

typedef struct {
  Real *at;
  long down, across;
} Matrix;

#define STRIDED(name) Real *name, long down_##name, long across_##name
#define MATRIX(name) ((Matrix){name, down_##name, across_##name})
#define ENTRY(matrix) (matrix).at[i * (matrix).down + j * (matrix).across]
#define SPREAD(matrix) (matrix).at, (matrix).down, (matrix).across

HELPER int is_by_rows(Matrix a) { return labs(a.across) < labs(a.down); }
HELPER Matrix transposed(Matrix a) { return (Matrix){a.at, a.across, a.down}; }

/* Along the shorter stride of `lead`, which is the way that its memory runs. */
#define EACH_OF(lead, m, n)                                                  \
  for (long by_rows = is_by_rows(lead), p = 0; p < (by_rows ? m : n); p++) \
    for (long q = 0, i, j; i = by_rows ? p : q, j = by_rows ? q : p, q < (by_rows ? n : m); q++)

/* In a record. */
typedef struct {
  POINTER(Real);
  Real *copy; /* dense, and in the same order, if the reverse sweep would not find the values at `at` */
  long down, across;
} Operand;

HELPER Matrix value(Operand *a) { return (Matrix){a->at, a->down, a->across}; }
HELPER Matrix shadow(Operand *a) { return (Matrix){a->d, a->down, a->across}; }
HELPER Matrix kept(Operand *a, long m, long n) {
  return !a->copy ? value(a) : is_by_rows(value(a)) ? (Matrix){a->copy, n, 1} : (Matrix){a->copy, 1, m};
}

SHARED void keep(Operand *a, long m, long n) {
  if (a->stays || !m || !n) return;
  a->copy = tape_allocate(m * n * sizeof(Real), 64);
  Matrix copy = kept(a, m, n), from = value(a);
  if (is_by_rows(from)) copy = transposed(copy), from = transposed(from), n = m, m = copy.across;
  if (from.down == 1) EACH_ENTRY(FULL, m, n) copy.at[i + j * m] = from.at[i + j * from.across];
  else EACH_ENTRY(FULL, m, n) ENTRY(copy) = ENTRY(from);
}
