/* The C interface of BLAS. Its derivatives call nothing but that interface. The includer defines `LETTER`. */
#include "matrix.h"

#include "blas_matrix.h"
#include "blas_matrix_vector.h"
#include "blas_vector.h"
#include "c.h"
#include "extents.h"

ROUTINE(Real, dot, , long n, GIVEN(x), GIVEN(y)) { return dot(n, OF(x), OF(y)); }
ROUTINE(Real, nrm2, , long n, GIVEN(x)) { return nrm2(n, OF(x)); }
ROUTINE(void, axpy, , long n, Real alpha, GIVEN(x), GIVEN(y)) { axpy(n, alpha, OF(x), OF(y)); }
ROUTINE(void, scal, , long n, Real alpha, GIVEN(x)) { scal(n, alpha, OF(x)); }
ROUTINE(void, copy, , long n, GIVEN(x), GIVEN(y)) { copy(n, OF(x), OF(y)); }

ROUTINE(void, gemv, , long layout, long trans, long m, long n, Real alpha, GIVEN(a), GIVEN(x), Real beta, GIVEN(y)) {
  gemv(is_transposed(trans) != ROWS, ROWS ? n : m, ROWS ? m : n, alpha, OF(a), OF(x), beta, OF(y));
}

ROUTINE(void, ger, , long layout, long m, long n, Real alpha, GIVEN(x), GIVEN(y), GIVEN(a)) {
  if (ROWS) ger(n, m, alpha, OF(y), OF(x), OF(a));
  else ger(m, n, alpha, OF(x), OF(y), OF(a));
}

ROUTINE(void, symv, , long layout, long half, long n, Real alpha, GIVEN(a), GIVEN(x), Real beta, GIVEN(y)) {
  symv(is_upper(half) != ROWS, n, alpha, OF(a), OF(x), beta, OF(y));
}

ROUTINE(void, gemm, , long layout, long ta, long tb, long m, long n, long k, Real alpha, GIVEN(a), GIVEN(b), Real beta,
        GIVEN(c)) {
  if (ROWS) gemm(is_transposed(tb), is_transposed(ta), n, m, k, alpha, OF(b), OF(a), beta, OF(c));
  else gemm(is_transposed(ta), is_transposed(tb), m, n, k, alpha, OF(a), OF(b), beta, OF(c));
}

ROUTINE(void, syrk, , long layout, long half, long trans, long n, long k, Real alpha, GIVEN(a), Real beta, GIVEN(c)) {
  syrk(is_upper(half) != ROWS, is_transposed(trans) != ROWS, n, k, alpha, OF(a), beta, OF(c));
}

ROUTINE(void, trsm, , long layout, long side, long half, long trans, long diagonal, long m, long n, Real alpha, GIVEN(a),
        GIVEN(b)) {
  trsm(is_second(side, LEFT, RIGHT) != ROWS, is_upper(half) != ROWS, is_transposed(trans),
       is_second(diagonal, NON_UNIT, UNIT), ROWS ? n : m, ROWS ? m : n, alpha, OF(a), OF(b));
}

PART(dot, primal, DOT) { *result = real_dot(n, x, ldx, y, ldy); }
PART(nrm2, primal, NRM2) { *result = real_nrm2(n, x, ldx); }
PART(axpy, primal, AXPY) { real_axpy(n, *alpha, x, ldx, y, ldy); }
PART(scal, primal, SCAL) { real_scal(n, *alpha, x, ldx); }
PART(copy, primal, COPY) { real_copy(n, x, ldx, y, ldy); }
PART(gemv, primal, GEMV) { real_gemv(COLUMN_MAJOR, TRANS(trans), m, n, *alpha, a, lda, x, ldx, *beta, y, ldy); }
PART(ger, primal, GER) { real_ger(COLUMN_MAJOR, m, n, *alpha, x, ldx, y, ldy, a, lda); }
PART(symv, primal, SYMV) { real_symv(COLUMN_MAJOR, HALF, n, *alpha, a, lda, x, ldx, *beta, y, ldy); }
PART(gemm, primal, GEMM) {
  real_gemm(COLUMN_MAJOR, TRANS(ta), TRANS(tb), m, n, k, *alpha, a, lda, b, ldb, *beta, c, ldc);
}
PART(syrk, primal, SYRK) { real_syrk(COLUMN_MAJOR, HALF, TRANS(trans), n, k, *alpha, a, lda, *beta, c, ldc); }

PART(trsm, primal, TRSM) {
  real_trsm(COLUMN_MAJOR, right ? RIGHT : LEFT, HALF, TRANS(trans), unit ? UNIT : NON_UNIT, m, n, *alpha, a, lda, b, ldb);
}
