/* The rest of real BLAS, for the interface that the includer has chosen. Most programs call none of it. */
#include "bands.h"
#include "matrices.h"

/* ---- Level 1 is written out, and differentiated as ordinary code. */

#define MAGNITUDE __builtin_elementwise_abs

ROUTINE(Real, asum, NO_FLAGS, Int n, GIVEN(x)) {
  SIZES(n, ldx);
  Real sum = 0;
  for (long i = 0, count = GET(n), step = GET(ldx); step > 0 && i < count; i++) sum += MAGNITUDE(x[i * step]);
  return sum;
}

/* Each pair (x, y) becomes (a x + b y, c x + d y). */
HELPER void mix(long n, View x, View y, Real a, Real b, Real c, Real d) {
  for (long i = 0; i < n; i++) {
    Real first = ELEMENT(x, n, i), second = ELEMENT(y, n, i);
    ELEMENT(y, n, i) = c * first + d * second, ELEMENT(x, n, i) = a * first + b * second;
  }
}

ROUTINE(void, rot, NO_FLAGS, Int n, GIVEN(x), GIVEN(y), Number c, Number s) {
  SIZES(n, ldx, ldy);
  mix(GET(n), OF(x), OF(y), GET(c), GET(s), -GET(s), GET(c));
}

/* The first parameter says which of the others are given. */
ROUTINE(void, rotm, NO_FLAGS, Int n, GIVEN(x), GIVEN(y), Real *h) {
  SIZES(n, ldx, ldy);
  if (*h != -2) mix(GET(n), OF(x), OF(y), *h == 0 ? 1 : h[1], *h > 0 ? 1 : h[3], *h > 0 ? -1 : h[2], *h == 0 ? 1 : h[4]);
}

ROUTINE(void, rotg, NO_FLAGS, Real *a, Real *b, Real *c, Real *s) {
  Real x = *a, y = *b, larger = MAGNITUDE(x) > MAGNITUDE(y) ? x : y;
  if (larger == 0) return (void)(*c = 1, *s = *a = *b = 0);
  Real r = larger * __builtin_elementwise_sqrt(x / larger * (x / larger) + y / larger * (y / larger));
  *c = x / r, *s = y / r, *a = r, *b = MAGNITUDE(x) > MAGNITUDE(y) ? y / r : x != 0 ? r / x : 1;
}

ROUTINE(void, swap, NO_FLAGS, Int n, GIVEN(x), GIVEN(y)) {
  SIZES(n, ldx, ldy);
  View first = OF(x), second = OF(y);
  for (long i = 0, count = GET(n); i < count; i++) SWAP(ELEMENT(first, count, i), ELEMENT(second, count, i));
}

/* ---- Level 2 */

#define UPPER_HERE (IS_UPPER(half) != ROWS)
#define TRIANGLE(storage, width) storage, GET(n), GET(n), UPPER_HERE ? 0 : width, UPPER_HERE ? width : 0
#define SCALED_PRODUCT(a, lda) &(Real){GET(alpha)}, a, lda, x, GET(ldx), &(Real){GET(beta)}, y, GET(ldy)
#define PRODUCT_OPERANDS GIVEN(x), Number beta, GIVEN(y)

ROUTINE(void, gbmv, ONE_FLAG, LAYOUT Flag trans, Int m, Int n, Int below, Int above, Number alpha, GIVEN(a),
        PRODUCT_OPERANDS) {
  SIZES(m, n, below, above), SIZES(lda, ldx, ldy);
  product_call(BANDED, GET(ROWS ? n : m), GET(ROWS ? m : n), GET(ROWS ? above : below), GET(ROWS ? below : above), 0, 0,
               IS_TRANSPOSED(trans) != ROWS, SCALED_PRODUCT(a, GET(lda)));
}

ROUTINE(void, sbmv, ONE_FLAG, LAYOUT Flag half, Int n, Int k, Number alpha, GIVEN(a), PRODUCT_OPERANDS) {
  SIZES(n, k, lda, ldx, ldy);
  product_call(TRIANGLE(BANDED, GET(k)), 1, UPPER_HERE, 0, SCALED_PRODUCT(a, GET(lda)));
}

ROUTINE(void, spmv, ONE_FLAG, LAYOUT Flag half, Int n, Number alpha, Real *a, PRODUCT_OPERANDS) {
  SIZES(n, ldx, ldy);
  product_call(TRIANGLE(PACKED, GET(n)), 1, UPPER_HERE, 0, SCALED_PRODUCT(a, 0));
}

PART(product, primal, PRODUCT) {
#define VECTORS PASS(x), NUMBER(beta), PASS(y) LENGTHS(1)
  if (!symmetric)
    real_gbmv(BY_COLUMNS TRANS(trans), INT(m), INT(n), INT(below), INT(above), NUMBER(alpha), PASS(a), VECTORS);
  else if (storage == BANDED) real_sbmv(BY_COLUMNS HALF, INT(n), INT(below + above), NUMBER(alpha), PASS(a), VECTORS);
  else real_spmv(BY_COLUMNS HALF, INT(n), NUMBER(alpha), a, VECTORS);
}

#define KIND_OF_TRIANGLE LAYOUT Flag half, Flag trans, Flag diagonal, Int n
#define APPLY(storage, width, solves, lda)                                                                          \
  triangular_call(TRIANGLE(storage, width), solves, UPPER_HERE, IS_TRANSPOSED(trans) != ROWS, IS_UNIT(diagonal), a, \
                  lda, x, GET(ldx))
#define IN_EACH_STORAGE(suffix, solves)                                                                             \
  ROUTINE(void, tr##suffix, THREE_FLAGS, KIND_OF_TRIANGLE, GIVEN(a), GIVEN(x)) {                                    \
    SIZES(n, lda, ldx), APPLY(WHOLE, GET(n), solves, GET(lda));                                                     \
  }                                                                                                                 \
  ROUTINE(void, tb##suffix, THREE_FLAGS, KIND_OF_TRIANGLE, Int k, GIVEN(a), GIVEN(x)) {                             \
    SIZES(n, k, lda, ldx), APPLY(BANDED, GET(k), solves, GET(lda));                                                 \
  }                                                                                                                 \
  ROUTINE(void, tp##suffix, THREE_FLAGS, KIND_OF_TRIANGLE, Real *a, GIVEN(x)) {                                     \
    SIZES(n, ldx), APPLY(PACKED, GET(n), solves, 0);                                                                \
  }                                                                                                                 \
  HELPER void any_##suffix(TRIANGULAR) {                                                                            \
    if (storage == WHOLE) real_tr##suffix(TRIANGLE_FLAGS, PASS(a), PASS(x) LENGTHS(1, 1, 1));                       \
    else if (storage == PACKED) real_tp##suffix(TRIANGLE_FLAGS, a, PASS(x) LENGTHS(1, 1, 1));                       \
    else real_tb##suffix(TRIANGLE_FLAGS, INT(below + above), PASS(a), PASS(x) LENGTHS(1, 1, 1));                    \
  }
#define TRIANGLE_FLAGS BY_COLUMNS HALF, TRANS(trans), DIAGONAL, INT(n)
IN_EACH_STORAGE(mv, 0)
IN_EACH_STORAGE(sv, 1)

PART(triangular, primal, TRIANGULAR) {
  if (solves) any_sv(storage, m, n, below, above, solves, upper, trans, unit, a, lda, x, ldx);
  else any_mv(storage, m, n, below, above, solves, upper, trans, unit, a, lda, x, ldx);
}

#define RANK_ONE LAYOUT Flag half, Int n, Number alpha, GIVEN(x)
#define ADD(storage, has_two, y, ldy, lda) \
  update_call(TRIANGLE(storage, GET(n)), has_two, UPPER_HERE, &(Real){GET(alpha)}, x, GET(ldx), y, GET(ldy), a, lda)
ROUTINE(void, syr, ONE_FLAG, RANK_ONE, GIVEN(a)) { SIZES(n, ldx, lda), ADD(WHOLE, 0, x, ldx, GET(lda)); }
ROUTINE(void, spr, ONE_FLAG, RANK_ONE, Real *a) { SIZES(n, ldx), ADD(PACKED, 0, x, ldx, 0); }
ROUTINE(void, syr2, ONE_FLAG, RANK_ONE, GIVEN(y), GIVEN(a)) { SIZES(n, ldx, ldy, lda), ADD(WHOLE, 1, y, ldy, GET(lda)); }
ROUTINE(void, spr2, ONE_FLAG, RANK_ONE, GIVEN(y), Real *a) { SIZES(n, ldx, ldy), ADD(PACKED, 1, y, ldy, 0); }

PART(update, primal, UPDATE) {
#define FIRST BY_COLUMNS HALF, INT(n), NUMBER(alpha), PASS(x)
  if (storage == WHOLE && has_two) real_syr2(FIRST, PASS(y), PASS(a) LENGTHS(1));
  else if (storage == WHOLE) real_syr(FIRST, PASS(a) LENGTHS(1));
  else if (has_two) real_spr2(FIRST, PASS(y), a LENGTHS(1));
  else real_spr(FIRST, a LENGTHS(1));
}

/* ---- Level 3 */

ROUTINE(void, trmm, FOUR_FLAGS, LAYOUT Flag side, Flag half, Flag trans, Flag diagonal, Int m, Int n, Number alpha,
        GIVEN(a), GIVEN(b)) {
  SIZES(m, n, lda, ldb);
  trmm_call(IS_RIGHT(side) != ROWS, UPPER_HERE, IS_TRANSPOSED(trans), IS_UNIT(diagonal), GET(ROWS ? n : m),
            GET(ROWS ? m : n), &(Real){GET(alpha)}, a, GET(lda), b, GET(ldb));
}

PART(trmm, primal, TRSM) {
  real_trmm(BY_COLUMNS SIDE, HALF, TRANS(trans), DIAGONAL, INT(m), INT(n), NUMBER(alpha), PASS(a),
            PASS(b) LENGTHS(1, 1, 1, 1));
}

ROUTINE(void, symm, TWO_FLAGS, LAYOUT Flag side, Flag half, Int m, Int n, Number alpha, GIVEN(a), GIVEN(b), Number beta,
        GIVEN(c)) {
  SIZES(m, n, lda, ldb, ldc);
  symm(IS_RIGHT(side) != ROWS, UPPER_HERE, GET(ROWS ? n : m), GET(ROWS ? m : n), GET(alpha), OF(a), OF(b), GET(beta),
       OF(c));
}

ROUTINE(void, syr2k, TWO_FLAGS, LAYOUT Flag half, Flag trans, Int n, Int k, Number alpha, GIVEN(a), GIVEN(b),
        Number beta, GIVEN(c)) {
  SIZES(n, k, lda, ldb, ldc);
  syr2k(UPPER_HERE, IS_TRANSPOSED(trans) != ROWS, GET(n), GET(k), GET(alpha), OF(a), OF(b), GET(beta), OF(c));
}
