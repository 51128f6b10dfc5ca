/* The column-major operations that every BLAS interface is reduced to, and the matrix algebra that their rules share.
 *
 * The includer defines `Real` and `PRECISION`. Rules call only these operations, so they can be differentiated again.
 */
#include "rule.h"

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
#define DOT long n, ARRAY(x), ARRAY(y), Real *result
#define NRM2 long n, ARRAY(x), Real *result
#define AXPY long n, Real *alpha, ARRAY(x), ARRAY(y)
#define SCAL long n, Real *alpha, ARRAY(x)
#define COPY long n, ARRAY(x), ARRAY(y)
#define GEMV long trans, long m, long n, Real *alpha, ARRAY(a), ARRAY(x), Real *beta, ARRAY(y)
#define GER long m, long n, Real *alpha, ARRAY(x), ARRAY(y), ARRAY(a)
#define SYMV long upper, long n, Real *alpha, ARRAY(a), ARRAY(x), Real *beta, ARRAY(y)
#define GEMM long ta, long tb, long m, long n, long k, Real *alpha, ARRAY(a), ARRAY(b), Real *beta, ARRAY(c)
#define SYRK long upper, long trans, long n, long k, Real *alpha, ARRAY(a), Real *beta, ARRAY(c)
#define TRSM long right, long upper, long trans, long unit, long m, long n, Real *alpha, ARRAY(a), ARRAY(b)

void dot_call(DOT) OPERATION(dot, PRECISION, "rrw");
void nrm2_call(NRM2) OPERATION(nrm2, PRECISION, "rw");
void axpy_call(AXPY) OPERATION(axpy, PRECISION, "rrw");
void scal_call(SCAL) OPERATION(scal, PRECISION, "rw");
void copy_call(COPY) OPERATION(copy, PRECISION, "rw");
void gemv_call(GEMV) OPERATION(gemv, PRECISION, "rrrrw");
void ger_call(GER) OPERATION(ger, PRECISION, "rrrw");
void symv_call(SYMV) OPERATION(symv, PRECISION, "rrrrw");
void gemm_call(GEMM) OPERATION(gemm, PRECISION, "rrrrw");
void syrk_call(SYRK) OPERATION(syrk, PRECISION, "rrrw");
void trsm_call(TRSM) OPERATION(trsm, PRECISION, "rrw");

/* ---- The entries that each may write, from its last pointer on. With that, the arms of a tie can be tried. */

#define WRITES(name, parameters, rows, columns, ld) \
  long name##_writes(parameters) __asm__(#name ".writes"); \
  long name##_writes(parameters) { return (rows) > 0 && (columns) > 0 ? ((columns) - 1) * labs(ld) + (rows) : 0; }

WRITES(dot, DOT, 1, 1, 0)
WRITES(nrm2, NRM2, 1, 1, 0)
WRITES(axpy, AXPY, 1, n, ldy)
WRITES(scal, SCAL, 1, n, ldx)
WRITES(copy, COPY, 1, n, ldy)
WRITES(gemv, GEMV, 1, trans ? n : m, ldy)
WRITES(ger, GER, m, n, lda)
WRITES(symv, SYMV, 1, n, ldy)
WRITES(gemm, GEMM, m, n, ldc)
WRITES(syrk, SYRK, n, n, ldc)
WRITES(trsm, TRSM, m, n, ldb)

/* ---- The same by value. A scalar gets a slot of its own, whose shadow then carries its derivative. */

#define SPREAD(view) view.at, view.ld

HELPER Real dot(long n, View x, View y) {
  Real result;
  dot_call(n, SPREAD(x), SPREAD(y), &result);
  return result;
}

HELPER Real nrm2(long n, View x) {
  Real result;
  nrm2_call(n, SPREAD(x), &result);
  return result;
}

HELPER void axpy(long n, Real alpha, View x, View y) { axpy_call(n, &alpha, SPREAD(x), SPREAD(y)); }
HELPER void scal(long n, Real alpha, View x) { scal_call(n, &alpha, SPREAD(x)); }
HELPER void copy(long n, View x, View y) { copy_call(n, SPREAD(x), SPREAD(y)); }

HELPER void gemv(long trans, long m, long n, Real alpha, View a, View x, Real beta, View y) {
  gemv_call(trans, m, n, &alpha, SPREAD(a), SPREAD(x), &beta, SPREAD(y));
}

HELPER void ger(long m, long n, Real alpha, View x, View y, View a) {
  ger_call(m, n, &alpha, SPREAD(x), SPREAD(y), SPREAD(a));
}

HELPER void symv(long upper, long n, Real alpha, View a, View x, Real beta, View y) {
  symv_call(upper, n, &alpha, SPREAD(a), SPREAD(x), &beta, SPREAD(y));
}

HELPER void gemm(long ta, long tb, long m, long n, long k, Real alpha, View a, View b, Real beta, View c) {
  gemm_call(ta, tb, m, n, k, &alpha, SPREAD(a), SPREAD(b), &beta, SPREAD(c));
}

HELPER void syrk(long upper, long trans, long n, long k, Real alpha, View a, Real beta, View c) {
  syrk_call(upper, trans, n, k, &alpha, SPREAD(a), &beta, SPREAD(c));
}

HELPER void trsm(long right, long upper, long trans, long unit, long m, long n, Real alpha, View a, View b) {
  trsm_call(right, upper, trans, unit, m, n, &alpha, SPREAD(a), SPREAD(b));
}

/* Which of its two values a flag has. */
HELPER long is_second(int flag, int first, int second) {
  if (flag != first && flag != second) fail("error: cannot differentiate a BLAS or LAPACK call with an invalid flag\n");
  return flag == second;
}

/* ---- Views */

#define VIEW(at, ld) ((View){at, ld})
#define VALUE(array) VIEW((array).at, (array).ld)
#define SHADOW(array) VIEW((array).d, (array).ld)
#define KEPT(array) VIEW((array).at, (array).kept_ld)
#define AT(view, i, j) (view).at[(i) + (j) * (view).ld]
/* A vector with a negative increment starts at its far end. */
#define ELEMENT(view, n, i) (view).at[((view).ld < 0 ? (i) + 1 - (n) : (i)) * (view).ld]

/* The entries of a matrix that a routine refers to. */
typedef enum { FULL = 0, UPPER = 1, LOWER = 2, STRICT = 4 } Shape;

HELPER Shape triangle(long upper) { return upper ? UPPER : LOWER; }
HELPER long first_row(Shape shape, long j) { return shape & LOWER ? j + !!(shape & STRICT) : 0; }
HELPER long end_row(Shape shape, long m, long j) { return shape & UPPER ? j + !(shape & STRICT) : m; }

#define EACH_ENTRY(shape, m, n)   \
  for (long j = 0; j < (n); j++) \
    for (long i = first_row(shape, j); i < end_row(shape, m, j); i++)

HELPER View zeros(long m, long n) { return VIEW(workspace(m * n * sizeof(Real)), m > 0 ? m : 1); }
HELPER View zero_vector(long n) { return VIEW(workspace(n * sizeof(Real)), 1); }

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
