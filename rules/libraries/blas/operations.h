/* The column-major operations that every BLAS interface is reduced to. Rules call these, and never the library itself,
 * so they can be differentiated again. The includer defines `Real` and `PRECISION`. */
#pragma once

#include "../algebra/views.h"

/* Another library names the one that defines them. */
#ifndef BLAS_HOME
#define BLAS_HOME
#endif
#define BLAS_OPERATION(name, roles) OPERATION_OF(BLAS_HOME, name, PRECISION, roles)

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

void dot_call(DOT) BLAS_OPERATION(dot, "rrw");
void nrm2_call(NRM2) BLAS_OPERATION(nrm2, "rw");
void axpy_call(AXPY) BLAS_OPERATION(axpy, "rrw");
void scal_call(SCAL) BLAS_OPERATION(scal, "rw");
void copy_call(COPY) BLAS_OPERATION(copy, "rw");
void gemv_call(GEMV) BLAS_OPERATION(gemv, "rrrrw");
void ger_call(GER) BLAS_OPERATION(ger, "rrrw");
void symv_call(SYMV) BLAS_OPERATION(symv, "rrrrw");
void gemm_call(GEMM) BLAS_OPERATION(gemm, "rrrrw");
void syrk_call(SYRK) BLAS_OPERATION(syrk, "rrrw");
void trsm_call(TRSM) BLAS_OPERATION(trsm, "rrw");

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
