/* Matrices and vectors, as rules see them. The includer defines `Real`. */
#pragma once

#include "../rule.h"

/* A matrix and its leading dimension, or a vector and its increment. */
typedef struct {
  Real *at;
  long ld;
} View;

/* In a record: a pointer, its spare word, and for an array the integer that follows it. */
typedef struct {
  POINTER(Real);
  long kept_ld, ld;
} Array;

typedef struct {
  POINTER(Real);
  Real kept;
} Scalar;

#define ARRAY(name) Real *name, long ld##name
#define VIEW(at, ld) ((View){at, ld})
#define VALUE(array) VIEW((array).at, (array).ld)
#define SHADOW(array) VIEW((array).d, (array).ld)
#define KEPT(array) VIEW((array).at, (array).kept_ld)
#define AT(view, i, j) (view).at[(i) + (j) * (view).ld]
/* A vector with a negative increment starts at its far end. */
#define ELEMENT(view, n, i) (view).at[((view).ld < 0 ? (i) + 1 - (n) : (i)) * (view).ld]

/* The entries of a matrix that a routine refers to. */
typedef enum { FULL = 0, UPPER = 1, LOWER = 2, STRICT = 4 } Shape;

HELPER long least(long a, long b) { return a < b ? a : b; }
HELPER Shape triangle(long upper) { return upper ? UPPER : LOWER; }
HELPER long first_row(Shape shape, long j) { return shape & LOWER ? j + !!(shape & STRICT) : 0; }
HELPER long end_row(Shape shape, long m, long j) { return shape & UPPER ? least(m, j + !(shape & STRICT)) : m; }

#define EACH_ENTRY(shape, m, n)   \
  for (long j = 0; j < (n); j++) \
    for (long i = first_row(shape, j); i < end_row(shape, m, j); i++)

HELPER View zeros(long m, long n) { return VIEW(workspace(m * n * sizeof(Real)), m > 0 ? m : 1); }
HELPER View zero_vector(long n) { return VIEW(workspace(n * sizeof(Real)), 1); }
