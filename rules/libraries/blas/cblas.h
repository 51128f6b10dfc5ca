/* The C interface of BLAS. Its derivatives call nothing but that interface. The includer defines `LETTER`. */
#include "matrix.h"

#include "blas_matrix.h"
#include "blas_matrix_vector.h"
#include "blas_vector.h"

enum { ROW_MAJOR = 101, COLUMN_MAJOR };
enum { PLAIN = 111, TRANSPOSED, CONJUGATE_TRANSPOSED, CONJUGATE };
enum { UPPER_HALF = 121, LOWER_HALF };
enum { NON_UNIT = 131, UNIT };
enum { LEFT = 141, RIGHT };

/* Declares the library's routine, and starts the body that stands in for it. */
#define ROUTINE(result, name, ...)                                                          \
  result real_##name(__VA_ARGS__) __asm__("cblas_" LETTER #name) __attribute__((nothrow)); \
  BODY(result, "cblas_" LETTER #name, __VA_ARGS__)
#define GIVEN(name) Real *name, int ld##name
#define OF(name) VIEW(name, ld##name)

HELPER long is_transposed(int trans) {
  return is_second(trans == CONJUGATE ? PLAIN : trans == CONJUGATE_TRANSPOSED ? TRANSPOSED : trans, PLAIN, TRANSPOSED);
}

HELPER long is_upper(int half) { return is_second(half, LOWER_HALF, UPPER_HALF); }

/* A row-major matrix is the column-major matrix of its transpose. */
#define ROWS is_second(layout, COLUMN_MAJOR, ROW_MAJOR)

ROUTINE(Real, dot, int n, GIVEN(x), GIVEN(y)) { return dot(n, OF(x), OF(y)); }
ROUTINE(Real, nrm2, int n, GIVEN(x)) { return nrm2(n, OF(x)); }
ROUTINE(void, axpy, int n, Real alpha, GIVEN(x), GIVEN(y)) { axpy(n, alpha, OF(x), OF(y)); }
ROUTINE(void, scal, int n, Real alpha, GIVEN(x)) { scal(n, alpha, OF(x)); }
ROUTINE(void, copy, int n, GIVEN(x), GIVEN(y)) { copy(n, OF(x), OF(y)); }

ROUTINE(void, gemv, int layout, int trans, int m, int n, Real alpha, GIVEN(a), GIVEN(x), Real beta, GIVEN(y)) {
  gemv(is_transposed(trans) != ROWS, ROWS ? n : m, ROWS ? m : n, alpha, OF(a), OF(x), beta, OF(y));
}

ROUTINE(void, ger, int layout, int m, int n, Real alpha, GIVEN(x), GIVEN(y), GIVEN(a)) {
  if (ROWS) ger(n, m, alpha, OF(y), OF(x), OF(a));
  else ger(m, n, alpha, OF(x), OF(y), OF(a));
}

ROUTINE(void, symv, int layout, int half, int n, Real alpha, GIVEN(a), GIVEN(x), Real beta, GIVEN(y)) {
  symv(is_upper(half) != ROWS, n, alpha, OF(a), OF(x), beta, OF(y));
}

ROUTINE(void, gemm, int layout, int ta, int tb, int m, int n, int k, Real alpha, GIVEN(a), GIVEN(b), Real beta,
        GIVEN(c)) {
  if (ROWS) gemm(is_transposed(tb), is_transposed(ta), n, m, k, alpha, OF(b), OF(a), beta, OF(c));
  else gemm(is_transposed(ta), is_transposed(tb), m, n, k, alpha, OF(a), OF(b), beta, OF(c));
}

ROUTINE(void, syrk, int layout, int half, int trans, int n, int k, Real alpha, GIVEN(a), Real beta, GIVEN(c)) {
  syrk(is_upper(half) != ROWS, is_transposed(trans) != ROWS, n, k, alpha, OF(a), beta, OF(c));
}

ROUTINE(void, trsm, int layout, int side, int half, int trans, int diagonal, int m, int n, Real alpha, GIVEN(a),
        GIVEN(b)) {
  trsm(is_second(side, LEFT, RIGHT) != ROWS, is_upper(half) != ROWS, is_transposed(trans),
       is_second(diagonal, NON_UNIT, UNIT), ROWS ? n : m, ROWS ? m : n, alpha, OF(a), OF(b));
}

#define TRANS(flag) (flag ? TRANSPOSED : PLAIN)
#define HALF (upper ? UPPER_HALF : LOWER_HALF)

PART(dot, primal, DOT) { *result = real_dot(n, x, ldx, y, ldy); }
PART(nrm2, primal, NRM2) { *result = real_nrm2(n, x, ldx); }
PART(axpy, primal, AXPY) { real_axpy(n, *alpha, x, ldx, y, ldy); }
PART(scal, primal, SCAL) { real_scal(n, *alpha, x, ldx); }
PART(copy, primal, COPY) { real_copy(n, x, ldx, y, ldy); }
PART(gemv, primal, GEMV) { real_gemv(COLUMN_MAJOR, TRANS(trans), m, n, *alpha, a, lda, x, ldx, *beta, y, ldy); }
PART(ger, primal, GER) { real_ger(COLUMN_MAJOR, m, n, *alpha, x, ldx, y, ldy, a, lda); }
PART(symv, primal, SYMV) { real_symv(COLUMN_MAJOR, HALF, n, *alpha, a, lda, x, ldx, *beta, y, ldy); }
PART(gemm, primal, GEMM) { real_gemm(COLUMN_MAJOR, TRANS(ta), TRANS(tb), m, n, k, *alpha, a, lda, b, ldb, *beta, c, ldc); }
PART(syrk, primal, SYRK) { real_syrk(COLUMN_MAJOR, HALF, TRANS(trans), n, k, *alpha, a, lda, *beta, c, ldc); }

PART(trsm, primal, TRSM) {
  real_trsm(COLUMN_MAJOR, right ? RIGHT : LEFT, HALF, TRANS(trans), unit ? UNIT : NON_UNIT, m, n, *alpha, a, lda, b, ldb);
}
