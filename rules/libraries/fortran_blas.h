/* The Fortran interface of BLAS and LAPACK. Its derivatives call nothing but that interface's BLAS.
 *
 * The includer defines `LETTER`. A caller's hidden string lengths are dropped before a body is called.
 */
#include "matrix.h"

#include "blas_matrix.h"
#include "blas_matrix_vector.h"
#include "blas_vector.h"
#include "fortran_integers.h"
#include "lapack.h"

typedef const char *Flag;

/* Declares the library's routine with its hidden lengths, and starts the body that stands in for it. */
#define ROUTINE(result, name, lengths, ...)                                                   \
  result real_##name(__VA_ARGS__ lengths) __asm__(LETTER #name "_") __attribute__((nothrow)); \
  BODY(result, LETTER #name "_", __VA_ARGS__)
#define NO_FLAGS
#define ONE_FLAG , size_t
#define TWO_FLAGS , size_t, size_t
#define FOUR_FLAGS , size_t, size_t, size_t, size_t
#define GIVEN(name) Real *name, Int ld##name
#define OF(name) VIEW(name, *ld##name)

/* For real matrices `C` means `T`. */
HELPER int letter(Flag flag) { return (*flag | 0x20) == 'c' ? 't' : *flag | 0x20; }

#define IS_TRANSPOSED(flag) is_second(letter(flag), 'n', 't')
#define IS_UPPER(flag) is_second(letter(flag), 'l', 'u')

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

/* The status has a slot of its own, so that the write to it is not taken for one to the struct that holds it. */
ROUTINE(void, potrf, ONE_FLAG, Flag half, Int n, GIVEN(a), int *info) {
  int status[2];
  SIZES(n, lda);
  potrf_call(IS_UPPER(half), *n, a, *lda, status);
  set_integer(info, *status);
}

ROUTINE(void, potrs, ONE_FLAG, Flag half, Int n, Int columns, GIVEN(a), GIVEN(b), int *info) {
  int status[2];
  SIZES(n, columns, lda, ldb);
  potrs_call(IS_UPPER(half), *n, *columns, a, *lda, b, *ldb, status);
  set_integer(info, *status);
}

ROUTINE(void, gesv, NO_FLAGS, Int n, Int columns, GIVEN(a), int *pivots, GIVEN(b), int *info) {
  int status[2];
  gesv_call(SIZES(n, columns, lda, ldb), *n, *columns, a, *lda, pivots, b, *ldb, status);
  set_integer(info, *status == NOT_FACTORISED ? 0 : *status);
}

#define PASS(name) name, INT(ld##name)
#define TRANS(flag) (flag ? "T" : "N")
#define HALF (upper ? "U" : "L")

PART(dot, primal, DOT) { *result = real_dot(INT(n), PASS(x), PASS(y)); }
PART(nrm2, primal, NRM2) { *result = real_nrm2(INT(n), PASS(x)); }
PART(axpy, primal, AXPY) { real_axpy(INT(n), alpha, PASS(x), PASS(y)); }
PART(scal, primal, SCAL) { real_scal(INT(n), alpha, PASS(x)); }
PART(copy, primal, COPY) { real_copy(INT(n), PASS(x), PASS(y)); }
PART(gemv, primal, GEMV) { real_gemv(TRANS(trans), INT(m), INT(n), alpha, PASS(a), PASS(x), beta, PASS(y), 1); }
PART(ger, primal, GER) { real_ger(INT(m), INT(n), alpha, PASS(x), PASS(y), PASS(a)); }
PART(symv, primal, SYMV) { real_symv(HALF, INT(n), alpha, PASS(a), PASS(x), beta, PASS(y), 1); }
PART(syrk, primal, SYRK) { real_syrk(HALF, TRANS(trans), INT(n), INT(k), alpha, PASS(a), beta, PASS(c), 1, 1); }
PART(potrf, primal, POTRF) { real_potrf(HALF, INT(n), PASS(a), info, 1); }
PART(potrs, primal, POTRS) { real_potrs(HALF, INT(n), INT(columns), PASS(a), PASS(b), info, 1); }

/* Without a right-hand side, LAPACK factorises and OpenBLAS may not. No pivot is zero, which tells them apart. */
PART(gesv, primal, GESV) {
  int is_doubtful = n > 0 && columns == 0, before = is_doubtful ? *pivots : 0;
  if (is_doubtful) *pivots = 0;
  real_gesv(INT(n), INT(columns), PASS(a), pivots, PASS(b), info);
  if (is_doubtful && *pivots == 0) *pivots = before, *info = *info ?: NOT_FACTORISED;
}

PART(gemm, primal, GEMM) {
  real_gemm(TRANS(ta), TRANS(tb), INT(m), INT(n), INT(k), alpha, PASS(a), PASS(b), beta, PASS(c), 1, 1);
}

PART(trsm, primal, TRSM) {
  real_trsm(right ? "R" : "L", HALF, TRANS(trans), unit ? "U" : "N", INT(m), INT(n), alpha, PASS(a), PASS(b), 1, 1, 1, 1);
}
