/* The Fortran interface of BLAS and LAPACK. Its derivatives call nothing but that interface's BLAS.
 *
 * The includer defines `LETTER`. A caller's hidden string lengths are dropped before a body is called.
 */
#include "matrix.h"

#include "blas_matrix.h"
#include "blas_matrix_vector.h"
#include "blas_vector.h"
#include "lapack.h"

typedef const char *Flag;
typedef const int *Int;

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

HELPER long is(Flag flag, char letter) { return (*flag | 0x20) == letter; }

ROUTINE(Real, dot, NO_FLAGS, Int n, GIVEN(x), GIVEN(y)) { return dot(*n, OF(x), OF(y)); }
ROUTINE(Real, nrm2, NO_FLAGS, Int n, GIVEN(x)) { return nrm2(*n, OF(x)); }
ROUTINE(void, axpy, NO_FLAGS, Int n, Real *alpha, GIVEN(x), GIVEN(y)) { axpy(*n, *alpha, OF(x), OF(y)); }
ROUTINE(void, scal, NO_FLAGS, Int n, Real *alpha, GIVEN(x)) { scal(*n, *alpha, OF(x)); }
ROUTINE(void, copy, NO_FLAGS, Int n, GIVEN(x), GIVEN(y)) { copy(*n, OF(x), OF(y)); }

ROUTINE(void, gemv, ONE_FLAG, Flag trans, Int m, Int n, Real *alpha, GIVEN(a), GIVEN(x), Real *beta, GIVEN(y)) {
  gemv(!is(trans, 'n'), *m, *n, *alpha, OF(a), OF(x), *beta, OF(y));
}

ROUTINE(void, ger, NO_FLAGS, Int m, Int n, Real *alpha, GIVEN(x), GIVEN(y), GIVEN(a)) {
  ger(*m, *n, *alpha, OF(x), OF(y), OF(a));
}

ROUTINE(void, symv, ONE_FLAG, Flag half, Int n, Real *alpha, GIVEN(a), GIVEN(x), Real *beta, GIVEN(y)) {
  symv(is(half, 'u'), *n, *alpha, OF(a), OF(x), *beta, OF(y));
}

ROUTINE(void, gemm, TWO_FLAGS, Flag ta, Flag tb, Int m, Int n, Int k, Real *alpha, GIVEN(a), GIVEN(b), Real *beta,
        GIVEN(c)) {
  gemm(!is(ta, 'n'), !is(tb, 'n'), *m, *n, *k, *alpha, OF(a), OF(b), *beta, OF(c));
}

ROUTINE(void, syrk, TWO_FLAGS, Flag half, Flag trans, Int n, Int k, Real *alpha, GIVEN(a), Real *beta, GIVEN(c)) {
  syrk(is(half, 'u'), !is(trans, 'n'), *n, *k, *alpha, OF(a), *beta, OF(c));
}

ROUTINE(void, trsm, FOUR_FLAGS, Flag side, Flag half, Flag trans, Flag diagonal, Int m, Int n, Real *alpha, GIVEN(a),
        GIVEN(b)) {
  trsm(is(side, 'r'), is(half, 'u'), !is(trans, 'n'), is(diagonal, 'u'), *m, *n, *alpha, OF(a), OF(b));
}

/* The status has a slot of its own, so that the write to it is not taken for one to the struct that holds it. */
ROUTINE(void, potrf, ONE_FLAG, Flag half, Int n, GIVEN(a), int *info) {
  int status;
  potrf_call(is(half, 'u'), *n, a, *lda, &status);
  *info = status;
}

ROUTINE(void, potrs, ONE_FLAG, Flag half, Int n, Int columns, GIVEN(a), GIVEN(b), int *info) {
  int status;
  potrs_call(is(half, 'u'), *n, *columns, a, *lda, b, *ldb, &status);
  *info = status;
}

ROUTINE(void, gesv, NO_FLAGS, Int n, Int columns, GIVEN(a), int *pivots, GIVEN(b), int *info) {
  int status;
  gesv_call(*n, *columns, a, *lda, pivots, b, *ldb, &status);
  *info = status;
}

#define INT(value) (&(int){value})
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
PART(gesv, primal, GESV) { real_gesv(INT(n), INT(columns), PASS(a), pivots, PASS(b), info); }

PART(gemm, primal, GEMM) {
  real_gemm(TRANS(ta), TRANS(tb), INT(m), INT(n), INT(k), alpha, PASS(a), PASS(b), beta, PASS(c), 1, 1);
}

PART(trsm, primal, TRSM) {
  real_trsm(right ? "R" : "L", HALF, TRANS(trans), unit ? "U" : "N", INT(m), INT(n), alpha, PASS(a), PASS(b), 1, 1, 1, 1);
}
