/* Sparse Jacobians and Hessians for C and C++. docs/sparse.md has examples. */
#ifndef ENZYME_SPARSE_H
#define ENZYME_SPARSE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `data` is passed through, and is constant. */
typedef double (*EnzymeObjective)(const double *x, void *data);
typedef void (*EnzymeResiduals)(const double *x, double *y, void *data);

typedef enum {
  ENZYME_SPARSE_OK,
  ENZYME_SPARSE_OUTSIDE, /* the derivative has an entry that the pattern lacks */
  ENZYME_SPARSE_INVALID  /* a row or column is out of range */
} EnzymeSparseStatus;

/* A pattern in compressed rows, and all that evaluating it takes. The fields are for reading. They change, and the
 * arrays move, when the pattern grows. One thread may use it at a time. */
typedef struct EnzymeSparse {
  int rows, columns, count;
  int column_colours, row_colours; /* the directions of forward mode, and of reverse mode */
  int missing_row, missing_column; /* after ENZYME_SPARSE_OUTSIDE, one such entry */
  const int *starts;               /* row i has the entries from starts[i] up to starts[i + 1] */
  const int *row, *column;         /* of each entry, from 0; columns rise within a row */
  const struct EnzymeSparseCalls *calls;
} EnzymeSparse;

/* The code comes with the marker that made the object, so files without one can use it too. */
struct EnzymeSparseCalls {
  void (*cover)(EnzymeSparse *, const double *x, void *data);
  EnzymeSparseStatus (*add)(EnzymeSparse *, size_t count, const int *row, const int *column);
  void (*weigh)(EnzymeSparse *, double objective, const double *multipliers);
  EnzymeSparseStatus (*evaluate)(EnzymeSparse *, const double *x, void *data, double *y, double *values);
  void (*release)(EnzymeSparse *);
};

EnzymeSparse *__enzyme_sparse_jacobian(EnzymeResiduals f, size_t n, size_t m);
EnzymeSparse *__enzyme_sparse_hessian(EnzymeObjective f, EnzymeResiduals g, size_t n, size_t m, int whole);

#ifdef __cplusplus
}
#endif

/* These three start with an empty pattern. They return null if n or m is above 2^27. */

/* The Jacobian of f, which has n inputs and m outputs. The outputs start as zeros. */
static inline EnzymeSparse *enzyme_sparse_jacobian(EnzymeResiduals f, size_t n, size_t m) {
  return __enzyme_sparse_jacobian(f, n, m);
}

/* The lower triangle of the Hessian of f. */
static inline EnzymeSparse *enzyme_sparse_hessian(EnzymeObjective f, size_t n) {
  return __enzyme_sparse_hessian(f, NULL, n, 0, 0);
}

/* The lower triangle of the Hessian of `objective * f + multipliers . g`, where g has m outputs. */
static inline EnzymeSparse *enzyme_sparse_lagrangian(EnzymeObjective f, EnzymeResiduals g, size_t n, size_t m) {
  return __enzyme_sparse_hessian(f, g, n, m, 0);
}

/* Adds to the pattern the entries that the derivative has at `x`. */
static inline void enzyme_sparse_cover(EnzymeSparse *s, const double *x, void *data) { s->calls->cover(s, x, data); }

/* Adds these entries to the pattern. They may be in any order, repeated, and for a Hessian in either triangle. */
__attribute__((warn_unused_result)) static inline EnzymeSparseStatus
enzyme_sparse_add(EnzymeSparse *s, size_t count, const int *row, const int *column) {
  return s->calls->add(s, count, row, column);
}

/* Sets the weights of a Lagrangian, which start as ones. */
static inline void enzyme_sparse_weigh(EnzymeSparse *s, double objective, const double *multipliers) {
  s->calls->weigh(s, objective, multipliers);
}

/* Fills `values` with the pattern's entries at `x`; with NaN, if the pattern lacks one. `y`, unless it is null, gets
 * the function's outputs, or for a Hessian the gradient. */
__attribute__((warn_unused_result)) static inline EnzymeSparseStatus
enzyme_sparse_evaluate(EnzymeSparse *s, const double *x, void *data, double *y, double *values) {
  return s->calls->evaluate(s, x, data, y, values);
}

static inline void enzyme_sparse_free(EnzymeSparse *s) {
  if (s) s->calls->release(s);
}

#endif
