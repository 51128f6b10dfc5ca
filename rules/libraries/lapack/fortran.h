/* The Fortran interface of LAPACK. A caller's hidden string lengths are dropped before a body is called. */

#define LIST(name) VIEW(name, 1)
#define WORK Real *work, Int lwork
#define WITH_WORK .work = work, .lwork = *lwork
#define SQUARE .m = *n, .n = *n, .a = OF(a)
#define SYSTEM SQUARE, .k = *k, .b = OF(b)
#define FLAG(letter) (&(char){letter})
/* The status has a slot of its own, so that the write to it is not taken for one to the struct that holds it. */
#define REPORT(...) set_integer(info, __VA_ARGS__)

ROUTINE(void, getrf, NO_FLAGS, Int m, Int n, GIVEN(a), int *pivots, int *info) {
  REPORT(RUN(getrf, .wide = SIZES(m, n, lda), .m = *m, .n = *n, .a = OF(a), .pivots = pivots));
}
PART(getrf, primal, OPERANDS) { real_getrf(INT(m), INT(n), PASS(a), pivots, status); }

ROUTINE(void, getrs, ONE_FLAG, Flag trans, Int n, Int k, GIVEN(a), int *pivots, GIVEN(b), int *info) {
  REPORT(RUN(getrs, .wide = SIZES(n, k, lda, ldb), .flag = capital(*trans), SYSTEM, .pivots = pivots));
}
PART(getrs, primal, OPERANDS) { real_getrs(FLAG(flag), INT(n), INT(k), PASS(a), pivots, PASS(b), status, 1); }

ROUTINE(void, gesv, NO_FLAGS, Int n, Int k, GIVEN(a), int *pivots, GIVEN(b), int *info) {
  int status = RUN(gesv, .wide = SIZES(n, k, lda, ldb), SYSTEM, .pivots = pivots);
  REPORT(status == NOT_FACTORISED ? 0 : status);
}

/* Without a right-hand side, LAPACK factorises and OpenBLAS may not. No pivot is zero, which tells them apart. */
#define TELLING_IF_FACTORISED(call)                                                 \
  int is_doubtful = n > 0 && k == 0, before = is_doubtful ? *pivots : 0;            \
  if (is_doubtful) *pivots = 0;                                                     \
  call;                                                                             \
  if (is_doubtful && *pivots == 0) *pivots = before, *status = *status ?: NOT_FACTORISED

PART(gesv, primal, OPERANDS) { TELLING_IF_FACTORISED(real_gesv(INT(n), INT(k), PASS(a), pivots, PASS(b), status)); }

ROUTINE(void, getri, NO_FLAGS, Int n, GIVEN(a), int *pivots, WORK, int *info) {
  REPORT(RUN(getri, .wide = SIZES(n, lda, lwork), SQUARE, .pivots = pivots, WITH_WORK));
}
PART(getri, primal, OPERANDS) { real_getri(INT(n), PASS(a), pivots, work, INT(lwork), status); }

#define ON_A_TRIANGLE(name)                                                                 \
  ROUTINE(void, name, ONE_FLAG, Flag half, Int n, GIVEN(a), int *info) {                    \
    REPORT(RUN(name, .wide = SIZES(n, lda), .flag = capital(*half), SQUARE));               \
  }                                                                                         \
  PART(name, primal, OPERANDS) { real_##name(FLAG(flag), INT(n), PASS(a), status, 1); }
ON_A_TRIANGLE(potrf)
ON_A_TRIANGLE(potri)

#define WITH_A_TRIANGLE(name)                                                               \
  ROUTINE(void, name, ONE_FLAG, Flag half, Int n, Int k, GIVEN(a), GIVEN(b), int *info) {   \
    REPORT(RUN(name, .wide = SIZES(n, k, lda, ldb), .flag = capital(*half), SYSTEM));       \
  }                                                                                         \
  PART(name, primal, OPERANDS) { real_##name(FLAG(flag), INT(n), INT(k), PASS(a), PASS(b), status, 1); }
WITH_A_TRIANGLE(potrs)
WITH_A_TRIANGLE(posv)

ROUTINE(void, trtrs, THREE_FLAGS, Flag half, Flag trans, Flag unit, Int n, Int k, GIVEN(a), GIVEN(b), int *info) {
  REPORT(RUN(trtrs, .wide = SIZES(n, k, lda, ldb), capital(*half), capital(*trans), capital(*unit), SYSTEM));
}
PART(trtrs, primal, OPERANDS) {
  real_trtrs(FLAG(flag), FLAG(second), FLAG(third), INT(n), INT(k), PASS(a), PASS(b), status, 1, 1, 1);
}

BODY(void, LETTER "gtsv_", Int n, Int k, Real *below, Real *middle, Real *above, GIVEN(b), int *info) {
  SIZES(n, k, ldb);
  REPORT(*n < 0 ? -1 : *k < 0 ? -2 : *ldb < (*n ?: 1) ? -7 : solve_tridiagonal(*n, *k, below, middle, above, b, 1, *ldb));
}

ROUTINE(void, geqrf, NO_FLAGS, Int m, Int n, GIVEN(a), Real *tau, WORK, int *info) {
  REPORT(RUN(geqrf, .wide = SIZES(m, n, lda, lwork), .m = *m, .n = *n, .a = OF(a), .b = LIST(tau), WITH_WORK));
}
PART(geqrf, primal, OPERANDS) { real_geqrf(INT(m), INT(n), PASS(a), b, work, INT(lwork), status); }

ROUTINE(void, orgqr, NO_FLAGS, Int m, Int n, Int k, GIVEN(a), Real *tau, WORK, int *info) {
  REPORT(RUN(orgqr, .wide = SIZES(m, n, k, lda, lwork), .m = *m, *n, *k, OF(a), LIST(tau), WITH_WORK));
}
PART(orgqr, primal, OPERANDS) { real_orgqr(INT(m), INT(n), INT(k), PASS(a), b, work, INT(lwork), status); }

ROUTINE(void, ormqr, TWO_FLAGS, Flag side, Flag trans, Int m, Int n, Int k, GIVEN(a), Real *tau, GIVEN(c), WORK,
        int *info) {
  REPORT(RUN(ormqr, .wide = SIZES(m, n, k, lda, ldc, lwork), capital(*side), capital(*trans), .m = *m, *n, *k, OF(a),
             LIST(tau), OF(c), WITH_WORK));
}
PART(ormqr, primal, OPERANDS) {
  real_ormqr(FLAG(flag), FLAG(second), INT(m), INT(n), INT(k), PASS(a), b, PASS(c), work, INT(lwork), status, 1, 1);
}

ROUTINE(void, gels, ONE_FLAG, Flag trans, Int m, Int n, Int k, GIVEN(a), GIVEN(b), WORK, int *info) {
  REPORT(RUN(gels, .wide = SIZES(m, n, k, lda, ldb, lwork), capital(*trans), .m = *m, *n, *k, OF(a), OF(b), WITH_WORK));
}
PART(gels, primal, OPERANDS) {
  real_gels(FLAG(flag), INT(m), INT(n), INT(k), PASS(a), PASS(b), work, INT(lwork), status, 1);
}

#define SYMMETRIC capital(*job), capital(*half), SQUARE, .b = LIST(w), WITH_WORK

ROUTINE(void, syev, TWO_FLAGS, Flag job, Flag half, Int n, GIVEN(a), Real *w, WORK, int *info) {
  REPORT(DECOMPOSE(syev, eigenvalues, 0, .wide = SIZES(n, lda, lwork), SYMMETRIC));
}
PART(syev, primal, OPERANDS) { real_syev(FLAG(flag), FLAG(second), INT(n), PASS(a), b, work, INT(lwork), status, 1, 1); }

ROUTINE(void, syevd, TWO_FLAGS, Flag job, Flag half, Int n, GIVEN(a), Real *w, WORK, int *iwork, Int liwork, int *info) {
  REPORT(DECOMPOSE(syev__d, eigenvalues, 0, .wide = SIZES(n, lda, lwork, liwork), SYMMETRIC, iwork, *liwork));
}
PART(syev__d, primal, OPERANDS) {
  real_syevd(FLAG(flag), FLAG(second), INT(n), PASS(a), b, work, INT(lwork), iwork, INT(liwork), status, 1, 1);
}

PART(eigenvalues, primal, OPERANDS) {
  long floats = 1 + 70 * n + 2 * n * n, integers = 3 + 5 * n;
  SCRATCH View room = zeros(floats, 1);
  void *more = workspace(integers * sizeof(long));
  copy_to(half_of(second), n, n, VIEW(a, lda), VIEW(c, ldc));
  real_syevd("V", FLAG(second), INT(n), PASS(c), b, room.at, INT(floats), more, INT(integers), status, 1, 1);
  free(more);
}

#define SINGULAR .m = *m, .n = *n, .a = OF(a), .b = LIST(s), .c = OF(u), .d = OF(vt), WITH_WORK

ROUTINE(void, gesvd, TWO_FLAGS, Flag left, Flag right, Int m, Int n, GIVEN(a), Real *s, GIVEN(u), GIVEN(vt), WORK,
        int *info) {
  REPORT(DECOMPOSE(gesvd, singular_values, 1, .wide = SIZES(m, n, lda, ldu, ldvt, lwork), capital(*left),
                   capital(*right), SINGULAR));
}
PART(gesvd, primal, OPERANDS) {
  real_gesvd(FLAG(flag), FLAG(second), INT(m), INT(n), PASS(a), b, PASS(c), PASS(d), work, INT(lwork), status, 1, 1);
}

ROUTINE(void, gesdd, ONE_FLAG, Flag job, Int m, Int n, GIVEN(a), Real *s, GIVEN(u), GIVEN(vt), WORK, int *iwork,
        int *info) {
  REPORT(DECOMPOSE(gesvd__d, singular_values, 1, .wide = SIZES(m, n, lda, ldu, ldvt, lwork),
                   JOBS_OF(capital(*job), *m, *n), SINGULAR, iwork));
}
PART(gesvd__d, primal, OPERANDS) {
  real_gesdd(FLAG(third), INT(m), INT(n), PASS(a), b, PASS(c), PASS(d), work, INT(lwork), iwork, status, 1);
}

PART(singular_values, primal, OPERANDS) {
  long floats = 4 * least(m, n) * least(m, n) + 64 * (m + n);
  SCRATCH View room = zeros(floats, 1);
  SCRATCH View copy = filled_out(FULL, m, n, VIEW(a, lda));
  void *more = workspace(8 * least(m, n) * sizeof(long));
  real_gesdd("S", INT(m), INT(n), copy.at, INT(m), b, PASS(c), PASS(d), room.at, INT(floats), more, status, 1);
  free(more);
}
