/* The Fortran interface of BLAS. Its derivatives call nothing but that interface.
 *
 * The includer defines `LETTER`. A caller's hidden string lengths are dropped before a body is called.
 */
#include "matrix.h"

#include "blas_matrix.h"
#include "blas_matrix_vector.h"
#include "blas_vector.h"
#include "extents.h"
#include "fortran_integers.h"

ROUTINE(Real, dot, NO_FLAGS, Int n, GIVEN(x), GIVEN(y)) { return SIZES(n, ldx, ldy), dot(*n, OF(x), OF(y)); }
ROUTINE(Real, nrm2, NO_FLAGS, Int n, GIVEN(x)) { return SIZES(n, ldx), nrm2(*n, OF(x)); }
ROUTINE(void, scal, NO_FLAGS, Int n, Real *alpha, GIVEN(x)) { SIZES(n, ldx), scal(*n, *alpha, OF(x)); }
ROUTINE(void, copy, NO_FLAGS, Int n, GIVEN(x), GIVEN(y)) { SIZES(n, ldx, ldy), copy(*n, OF(x), OF(y)); }

ROUTINE(void, axpy, NO_FLAGS, Int n, Real *alpha, GIVEN(x), GIVEN(y)) {
  SIZES(n, ldx, ldy);
  axpy(*n, *alpha, OF(x), OF(y));
}

ROUTINE(void, gemv, ONE_FLAG, Flag trans, Int m, Int n, Real *alpha, GIVEN(a), GIVEN(x), Real *beta, GIVEN(y)) {
  SIZES(m, n, lda, ldx, ldy);
  gemv(IS_TRANSPOSED(trans), *m, *n, *alpha, OF(a), OF(x), *beta, OF(y));
}

ROUTINE(void, ger, NO_FLAGS, Int m, Int n, Real *alpha, GIVEN(x), GIVEN(y), GIVEN(a)) {
  SIZES(m, n, ldx, ldy, lda);
  ger(*m, *n, *alpha, OF(x), OF(y), OF(a));
}

ROUTINE(void, symv, ONE_FLAG, Flag half, Int n, Real *alpha, GIVEN(a), GIVEN(x), Real *beta, GIVEN(y)) {
  SIZES(n, lda, ldx, ldy);
  symv(IS_UPPER(half), *n, *alpha, OF(a), OF(x), *beta, OF(y));
}

ROUTINE(void, gemm, TWO_FLAGS, Flag ta, Flag tb, Int m, Int n, Int k, Real *alpha, GIVEN(a), GIVEN(b), Real *beta,
        GIVEN(c)) {
  SIZES(m, n, k, lda, ldb, ldc);
  gemm(IS_TRANSPOSED(ta), IS_TRANSPOSED(tb), *m, *n, *k, *alpha, OF(a), OF(b), *beta, OF(c));
}

ROUTINE(void, syrk, TWO_FLAGS, Flag half, Flag trans, Int n, Int k, Real *alpha, GIVEN(a), Real *beta, GIVEN(c)) {
  SIZES(n, k, lda, ldc);
  syrk(IS_UPPER(half), IS_TRANSPOSED(trans), *n, *k, *alpha, OF(a), *beta, OF(c));
}

ROUTINE(void, trsm, FOUR_FLAGS, Flag side, Flag half, Flag trans, Flag diagonal, Int m, Int n, Real *alpha, GIVEN(a),
        GIVEN(b)) {
  SIZES(m, n, lda, ldb);
  trsm(is_second(letter(side), 'l', 'r'), IS_UPPER(half), IS_TRANSPOSED(trans),
       is_second(letter(diagonal), 'n', 'u'), *m, *n, *alpha, OF(a), OF(b));
}

PART(dot, primal, DOT) { *result = real_dot(INT(n), PASS(x), PASS(y)); }
PART(nrm2, primal, NRM2) { *result = real_nrm2(INT(n), PASS(x)); }
PART(axpy, primal, AXPY) { real_axpy(INT(n), alpha, PASS(x), PASS(y)); }
PART(scal, primal, SCAL) { real_scal(INT(n), alpha, PASS(x)); }
PART(copy, primal, COPY) { real_copy(INT(n), PASS(x), PASS(y)); }
PART(gemv, primal, GEMV) { real_gemv(TRANS(trans), INT(m), INT(n), alpha, PASS(a), PASS(x), beta, PASS(y), 1); }
PART(ger, primal, GER) { real_ger(INT(m), INT(n), alpha, PASS(x), PASS(y), PASS(a)); }
PART(symv, primal, SYMV) { real_symv(HALF, INT(n), alpha, PASS(a), PASS(x), beta, PASS(y), 1); }
PART(syrk, primal, SYRK) { real_syrk(HALF, TRANS(trans), INT(n), INT(k), alpha, PASS(a), beta, PASS(c), 1, 1); }

PART(gemm, primal, GEMM) {
  real_gemm(TRANS(ta), TRANS(tb), INT(m), INT(n), INT(k), alpha, PASS(a), PASS(b), beta, PASS(c), 1, 1);
}

PART(trsm, primal, TRSM) {
  real_trsm(right ? "R" : "L", HALF, TRANS(trans), unit ? "U" : "N", INT(m), INT(n), alpha, PASS(a), PASS(b), 1, 1, 1, 1);
}
