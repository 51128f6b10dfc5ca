/* LAPACKE, with integers of 32 bits. Each routine has a `_work` form, which its operation tells by that `lwork` is not
 * zero. */

enum { ROW_MAJOR = 101, COLUMN_MAJOR };
#define C_ROUTINE(name, suffix, ...)                                                            \
  int lapacke_##name##suffix(int layout, __VA_ARGS__) __asm__("LAPACKE_" LETTER #name #suffix) __attribute__((nothrow)); \
  BODY(int, "LAPACKE_" LETTER #name #suffix, int layout, __VA_ARGS__)
#define HELD(name) Real *name, int ld##name
#define AS(name) VIEW(name, ld##name)
#define UNWRAP(...) __VA_ARGS__
#define ORDER (rows ? ROW_MAJOR : COLUMN_MAJOR)

/* A workspace of no size is as bad an argument as one of a negative size. */
HELPER int nonzero(int lwork) { return lwork ?: -2; }
HELPER int reported(int status) { return status == NOT_FACTORISED ? 0 : status; }
#define CHECKED(run) return layout != ROW_MAJOR && layout != COLUMN_MAJOR ? -1 : reported(run)
#define IN_LAYOUT .rows = layout == ROW_MAJOR

/* The two bodies. `more` are the parameters of the `_work` form, and `given` its operands. */
#define BODIES(name, run, parameters, operands, more, given)                                                  \
  C_ROUTINE(name, , UNWRAP parameters) { CHECKED(run(IN_LAYOUT, UNWRAP operands)); }                          \
  C_ROUTINE(name, _work, UNWRAP parameters UNWRAP more) { CHECKED(run(IN_LAYOUT, UNWRAP operands, UNWRAP given)); }

#define EITHER_FORM(name, arguments, more) \
  *status = lwork ? lapacke_##name##_work(ORDER, UNWRAP arguments UNWRAP more) : lapacke_##name(ORDER, UNWRAP arguments)

#define BOTH(name, parameters, operands, arguments, more, given, passed)                        \
  C_ROUTINE(name, , UNWRAP parameters) { CHECKED(RUN(name##__c, IN_LAYOUT, UNWRAP operands)); } \
  C_ROUTINE(name, _work, UNWRAP parameters UNWRAP more) {                                       \
    CHECKED(RUN(name##__c, IN_LAYOUT, UNWRAP operands, UNWRAP given));                          \
  }                                                                                             \
  PART(name##__c, primal, OPERANDS) { EITHER_FORM(name, arguments, passed); }

#define PLAIN(name, parameters, operands, arguments) BOTH(name, parameters, operands, arguments, (), (.lwork = 1), ())
#define ROOM (, Real *work, int lwork), (.work = work, .lwork = nonzero(lwork))
#define ROOMY(name, parameters, operands, arguments) \
  EXPAND(BOTH, name, parameters, operands, arguments, ROOM, (, work, lwork))
#define EXPAND(macro, ...) macro(__VA_ARGS__)

#define C_SQUARE .m = n, .n = n, .a = AS(a)
#define C_SYSTEM C_SQUARE, .k = k, .b = AS(b)
#define A a, lda
#define B b, ldb

PLAIN(getrf, (int m, int n, HELD(a), int *pivots), (.m = m, .n = n, .a = AS(a), .pivots = pivots), (m, n, A, pivots))
PLAIN(getrs, (char trans, int n, int k, HELD(a), int *pivots, HELD(b)),
      (.flag = capital(trans), C_SYSTEM, .pivots = pivots), (flag, n, k, A, pivots, B))
ROOMY(getri, (int n, HELD(a), int *pivots), (C_SQUARE, .pivots = pivots), (n, A, pivots))
PLAIN(potrf, (char half, int n, HELD(a)), (.flag = capital(half), C_SQUARE), (flag, n, A))
PLAIN(potri, (char half, int n, HELD(a)), (.flag = capital(half), C_SQUARE), (flag, n, A))
PLAIN(potrs, (char half, int n, int k, HELD(a), HELD(b)), (.flag = capital(half), C_SYSTEM), (flag, n, k, A, B))
PLAIN(posv, (char half, int n, int k, HELD(a), HELD(b)), (.flag = capital(half), C_SYSTEM), (flag, n, k, A, B))
PLAIN(trtrs, (char half, char trans, char unit, int n, int k, HELD(a), HELD(b)),
      (.flag = capital(half), capital(trans), capital(unit), C_SYSTEM), (flag, second, third, n, k, A, B))
ROOMY(geqrf, (int m, int n, HELD(a), Real *tau), (.m = m, .n = n, .a = AS(a), LIST(tau)), (m, n, A, b))
ROOMY(orgqr, (int m, int n, int k, HELD(a), Real *tau), (.m = m, n, k, AS(a), LIST(tau)), (m, n, k, A, b))
ROOMY(ormqr, (char side, char trans, int m, int n, int k, HELD(a), Real *tau, HELD(c)),
      (.flag = capital(side), capital(trans), .m = m, n, k, AS(a), LIST(tau), AS(c)),
      (flag, second, m, n, k, A, b, c, ldc))
ROOMY(gels, (char trans, int m, int n, int k, HELD(a), HELD(b)), (.flag = capital(trans), .m = m, n, k, AS(a), AS(b)),
      (flag, m, n, k, A, B))

#define RUN_GESV(...) RUN(gesv__c, __VA_ARGS__)
BODIES(gesv, RUN_GESV, (int n, int k, HELD(a), int *pivots, HELD(b)), (C_SYSTEM, .pivots = pivots), (), (.lwork = 1))
PART(gesv__c, primal, OPERANDS) { TELLING_IF_FACTORISED(EITHER_FORM(gesv, (n, k, A, pivots, B), ())); }

#define GTSV(suffix)                                                                                               \
  BODY(int, "LAPACKE_" LETTER "gtsv" suffix, int layout, int n, int k, Real *below, Real *middle, Real *above,     \
       HELD(b)) {                                                                                                  \
    int rows = layout == ROW_MAJOR;                                                                                \
    CHECKED(n < 0 ? -2 : k < 0 ? -3 : ldb < (rows ? k : n ?: 1) ? -8                                             \
            : solve_tridiagonal(n, k, below, middle, above, b, rows ? ldb : 1, rows ? 1 : ldb)); \
  }
GTSV("")
GTSV("_work")

/* ---- Spectra */

#define C_SYMMETRIC \
  (char job, char half, int n, HELD(a), Real *w), (.flag = capital(job), capital(half), C_SQUARE, LIST(w))
#define RUN_SYEV(...) DECOMPOSE(syev__c, eigenvalues__c, 0, __VA_ARGS__)
#define RUN_SYEVD(...) DECOMPOSE(syev__cd, eigenvalues__c, 0, __VA_ARGS__)
EXPAND(BODIES, syev, RUN_SYEV, C_SYMMETRIC, ROOM)
EXPAND(BODIES, syevd, RUN_SYEVD, C_SYMMETRIC, (, Real *work, int lwork, int *iwork, int liwork),
       (.work = work, nonzero(lwork), iwork, liwork))
PART(syev__c, primal, OPERANDS) { EITHER_FORM(syev, (flag, second, n, A, b), (, work, lwork)); }
PART(syev__cd, primal, OPERANDS) { EITHER_FORM(syevd, (flag, second, n, A, b), (, work, lwork, iwork, liwork)); }

PART(eigenvalues__c, primal, OPERANDS) {
  copy_to(half_of(second), n, n, VIEW(a, rows ? -lda : lda), VIEW(c, rows ? -ldc : ldc));
  *status = lapacke_syevd(ORDER, 'V', second, n, c, ldc, b);
}

#define C_SIDES int m, int n, HELD(a), Real *s, HELD(u), HELD(vt)
#define C_SINGULAR .m = m, .n = n, .a = AS(a), LIST(s), AS(u), AS(vt)
#define SIDES m, n, A, b, c, ldc, d, ldd
#define RUN_GESVD(...) \
  DECOMPOSE(gesvd__c, singular_values__c, 1, IN_LAYOUT, .flag = capital(left), capital(right), C_SINGULAR, __VA_ARGS__)
C_ROUTINE(gesvd, , char left, char right, C_SIDES, Real *unconverged) { CHECKED(RUN_GESVD(.work = unconverged)); }
C_ROUTINE(gesvd, _work, char left, char right, C_SIDES, Real *work, int lwork) {
  CHECKED(RUN_GESVD(.work = work, nonzero(lwork)));
}

PART(gesvd__c, primal, OPERANDS) {
  *status = lwork ? lapacke_gesvd_work(ORDER, flag, second, SIDES, work, lwork)
                  : lapacke_gesvd(ORDER, flag, second, SIDES, work);
}

#define RUN_GESDD(...) DECOMPOSE(gesvd__cd, singular_values__c, 1, __VA_ARGS__)
BODIES(gesdd, RUN_GESDD, (char job, C_SIDES), (JOBS_OF(capital(job), m, n), C_SINGULAR),
       (, Real *work, int lwork, int *iwork), (.work = work, nonzero(lwork), iwork))
PART(gesvd__cd, primal, OPERANDS) { EITHER_FORM(gesdd, (third, SIDES), (, work, lwork, iwork)); }

PART(singular_values__c, primal, OPERANDS) {
  SCRATCH View copy = rows ? filled_out(FULL, n, m, VIEW(a, lda)) : filled_out(FULL, m, n, VIEW(a, lda));
  *status = lapacke_gesdd(ORDER, 'S', m, n, copy.at, copy.ld, b, c, ldc, d, ldd);
}
