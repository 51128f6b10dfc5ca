// Where a routine returns early, what it has not read may be NaN or null, and what it has not written keeps its slope.
#include <cblas.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
void dgesv_(int *, int *, double *, int *, int *, double *, int *, int *);
void dpotrf_(char *, int *, double *, int *, int *);

enum { AXPY, GEMV, GER, SYMV, GEMM, SYRK, TRSM, NO_INNER, NO_ROWS, NO_COLUMNS, CASES };
static volatile int one = 1;

// `unread` is active, and `missing` null.
static double f(double x, int which, double zero, double *missing) {
  double unread[4] = {x + NAN, x + NAN, x + NAN, x + NAN}, y[4] = {x, x * x, 3, 4 * x};
  int n = 2, columns = one - 1, info, pivots[2] = {1 << 28, 1 << 28};
  for (int turn = 0; turn < 2; turn++) {
    double *a = turn ? missing : unread;
    switch (which) {
    case AXPY: cblas_daxpy(2, zero, a, 1, y, 1); break;
    case GEMV: cblas_dgemv(CblasColMajor, CblasNoTrans, 2, 2, zero, a, 2, unread, 1, x, y, 1); break;
    case GER: cblas_dger(CblasColMajor, 2, 2, zero, a, 1, unread, 1, y, 2); break;
    case SYMV: cblas_dsymv(CblasColMajor, CblasUpper, 2, zero, a, 2, unread, 1, x, y, 1); break;
    case GEMM: cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 2, 2, 0, zero, a, 2, unread, 2, x, y, 2); break;
    case SYRK: cblas_dsyrk(CblasColMajor, CblasUpper, CblasNoTrans, 2, 2, zero, a, 2, x, y, 2); break;
    case TRSM: cblas_dtrsm(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, 2, 1, zero, a, 2, y, 2); break;
    case NO_INNER: cblas_dsyrk(CblasColMajor, CblasLower, CblasNoTrans, 2, 0, x, a, 2, x, y, 2); break;
    case NO_ROWS: cblas_dgemv(CblasColMajor, CblasTrans, 0, 2, x, a, 1, unread, 1, x, y, 1); break;
    case NO_COLUMNS: dgesv_(&n, &columns, y, &n, pivots, unread, &n, &info); break;
    }
    unread[turn] += x;
  }
  return y[0] + 2 * y[1] + 3 * y[2] + 4 * y[3];
}

// Narrow integers that have floats for neighbours.
typedef struct {
  int n;
  float scale;
  int info;
  float shift;
  double a[1];
} Packed;

static double packed(Packed *p) {
  dpotrf_("L", &p->n, p->a, &p->n, &p->info);
  return p->scale * p->a[0] + p->shift * p->shift;
}

int main(void) {
  for (int which = 0; which < CASES; which++) {
    double x = 1.5, want;
    CENTRAL_DIFFERENCE(want, f(x, which, 0, NULL), x);
    CHECK_NEAR(__enzyme_autodiff((void *)f, x, enzyme_const, which, enzyme_const, 0.0, enzyme_const, NULL), want);
    CHECK_NEAR(__enzyme_fwddiff((void *)f, x, 1.0, enzyme_const, which, enzyme_const, 0.0, enzyme_const, NULL), want);
  }
  Packed p = {1, 3, -1, 5, {4}}, dp = {0};
  __enzyme_autodiff((void *)packed, &p, &dp);
  CHECK(p.info, 0), CHECK(p.shift, 5), CHECK(dp.scale, 2), CHECK(dp.shift, 10), CHECK(dp.a[0], 0.75);
  return check_done();
}
