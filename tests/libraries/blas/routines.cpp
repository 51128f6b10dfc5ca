// Every routine, flag and stride of one interface and precision, against differences of the library in double.
// The build defines REAL, and FORTRAN for that interface, and INTEGER if its integers are wide.
#include <cblas.h>
#include <string.h>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_width, enzyme_runtime_activity;
void __enzyme_autodiff(void *, ...);
void __enzyme_fwddiff(void *, ...);

#ifndef INTEGER
#define INTEGER int
#endif
typedef INTEGER Int;

enum { M = 3, N = 4, K = 2, LD = 5, SIZE = LD * N };
enum { DOT, NRM2, AXPY, SCAL, COPY, GEMV, GER, SYMV, GEMM, SYRK, TRSM, POTRF, POTRS, GESV };
static const int VARIANTS[] = {16, 2, 16, 2, 16, 16, 8, 16, 8, 8, 32, 2, 2, 1};

#define DECLARE(T, p)                                                                                                \
  extern "C" {                                                                                                       \
  typedef const Int *I;                                                                                              \
  typedef const char *F;                                                                                             \
  T p##dot_(I, T *, I, T *, I), p##nrm2_(I, T *, I);                                                                 \
  void p##axpy_(I, T *, T *, I, T *, I), p##scal_(I, T *, T *, I), p##copy_(I, T *, I, T *, I);                      \
  void p##gemv_(F, I, I, T *, T *, I, T *, I, T *, T *, I, size_t), p##ger_(I, I, T *, T *, I, T *, I, T *, I);      \
  void p##symv_(F, I, T *, T *, I, T *, I, T *, T *, I);                                                             \
  void p##gemm_(F, F, I, I, I, T *, T *, I, T *, I, T *, T *, I, size_t, size_t);                                    \
  int p##syrk_(F, F, I, I, T *, T *, I, T *, T *, I); /* as f2c declares it */                                       \
  void p##trsm_(F, F, F, F, I, I, T *, T *, I, T *, I, size_t, size_t, size_t, size_t);                              \
  void p##potrf_(F, I, T *, I, Int *, size_t), p##potrs_(F, I, I, T *, I, T *, I, Int *);                            \
  void p##gesv_(I, I, T *, I, Int *, T *, I, Int *);                                                                 \
  }
DECLARE(float, s)
DECLARE(double, d)

#define EITHER(single, twice, ...)                                   \
  [&] {                                                              \
    if constexpr (sizeof(T) == 4) return single(__VA_ARGS__);        \
    else return twice(__VA_ARGS__);                                  \
  }()
#define F77(name, ...) EITHER(s##name##_, d##name##_, __VA_ARGS__)
#define C(name, ...) EITHER(cblas_s##name, cblas_d##name, __VA_ARGS__)

// Reads a, b and the scalars s, and updates c.
template <class T> static void call(int routine, int v, T *a, T *b, T *s, T *c) {
  static const int STEPS[] = {1, -2, 3, 0};
  int rows = v & 1, second = v >> 1 & 1, third = v >> 2 & 1, fourth = v >> 3 & 1, fifth = v >> 4 & 1;
  Int any_x = STEPS[v & 3], any_y = STEPS[v >> 2], x = third ? -2 : 1, y = fourth ? -1 : 3, forwards = 1 + 2 * rows;
#ifdef FORTRAN
  Int m = M, n = N, k = K, ld = LD, info = -1, pivots[N];
  F t2 = second ? "t" : "N", t3 = third ? "C" : "n", u1 = rows ? "U" : "l", u2 = second ? "u" : "L";
  switch (routine) {
  case DOT: c[1] = F77(dot, &n, a, &any_x, b, &any_y); break;
  case NRM2: c[1] = F77(nrm2, &n, a, &forwards); break;
  case AXPY: F77(axpy, &n, s, a, &any_x, c, &any_y); break;
  case SCAL: F77(scal, &n, s, c, &forwards); break;
  case COPY: F77(copy, &n, a, &any_x, c, &any_y); break;
  case GEMV: F77(gemv, t2, &m, &n, s, a, &ld, b, &x, s + 1, c, &y, 1); break;
  case GER: y = second ? -1 : 3, F77(ger, &m, &n, s, a, &x, b, &y, c, &ld); break;
  case SYMV: F77(symv, u2, &n, s, a, &ld, b, &x, s + 1, c, &y); break;
  case GEMM: F77(gemm, t2, t3, &m, &n, &k, s, a, &ld, b, &ld, s + 1, c, &ld, 1, 1); break;
  case SYRK: F77(syrk, u2, t3, &m, &k, s, a, &ld, s + 1, c, &ld); break;
  case TRSM: F77(trsm, fourth ? "R" : "L", u2, t3, fifth ? "U" : "N", &m, &n, s, a, &ld, c, &ld, 1, 1, 1, 1); break;
  case POTRF: F77(potrf, u1, &n, c, &ld, &info, 1); break;
  case POTRS: F77(potrs, u1, &n, &k, a, &ld, c, &ld, &info); break;
  case GESV: // Reversed columns make it pivot. The solution lies beside the factors.
    for (int i = 0; i < M * LD; i++) c[i] = a[(M - 1 - i / LD) * LD + i % LD];
    k = 1, F77(gesv, &m, &k, c, &ld, pivots, c + M * LD, &ld, &info);
  }
  if (routine >= POTRF && info) c[0] = 0;
#else
  auto layout = rows ? CblasRowMajor : CblasColMajor;
  auto t2 = second ? CblasTrans : CblasNoTrans, t3 = third ? CblasConjTrans : CblasNoTrans;
  auto half = second ? CblasUpper : CblasLower;
  switch (routine) {
  case DOT: c[1] = C(dot, N, a, any_x, b, any_y); break;
  case NRM2: c[1] = C(nrm2, N, a, forwards); break;
  case AXPY: C(axpy, N, s[0], a, any_x, c, any_y); break;
  case SCAL: C(scal, N, s[0], c, forwards); break;
  case COPY: C(copy, N, a, any_x, c, any_y); break;
  case GEMV: C(gemv, layout, t2, M, N, s[0], a, LD, b, x, s[1], c, y); break;
  case GER: C(ger, layout, M, N, s[0], a, x, b, second ? -1 : 3, c, LD); break;
  case SYMV: C(symv, layout, half, N, s[0], a, LD, b, x, s[1], c, y); break;
  case GEMM: C(gemm, layout, t2, t3, M, N, K, s[0], a, LD, b, LD, s[1], c, LD); break;
  case SYRK: C(syrk, layout, half, t3, M, K, s[0], a, LD, s[1], c, LD); break;
  case TRSM: C(trsm, layout, fourth ? CblasRight : CblasLeft, half, t3, fifth ? CblasUnit : CblasNonUnit, M, N, s[0], a, LD, c, LD);
  }
#endif
}

enum { A, B, S, OUT, PARTS, COUNT = PARTS * SIZE };
#define SPLIT(x) x + A * SIZE, x + B * SIZE, x + S * SIZE, x + OUT * SIZE

// The inputs are overwritten afterwards, so the reverse sweep must have kept them.
template <class T> static void model(int routine, int v, T *a, T *b, T *s, T *c) {
  T own[3][SIZE];
  for (int i = 0; i < SIZE; i++) own[0][i] = a[i], own[1][i] = b[i];
  for (int turn = 0; turn < 2; turn++) {
    call(routine, v, turn ? own[0] : a, turn ? own[1] : b, s, c);
    for (int i = 0; i < SIZE; i++) own[0][i] *= T(1.1), own[1][i] += c[i] / 8, c[i] *= T(1.2);
  }
}

static double weight(int i) { return cos(1 + 0.9 * i * i); }
static double direction(int i, int lane) { return sin(2 + lane + 1.3 * i * i); }

static double objective(int routine, int v, const double *at) {
  double x[COUNT], sum = 0;
  memcpy(x, at, sizeof x);
  model(routine, v, SPLIT(x));
  for (int i = 0; i < SIZE; i++) sum += weight(i) * x[OUT * SIZE + i];
  return sum;
}

typedef REAL Real;
static const double TOLERANCE = sizeof(Real) == 4 ? 2e-4 : 1e-6;

// A part whose bit is set in `constants` is its own shadow.
#define PART(p, ...) enzyme_dup, x + p * SIZE, __VA_ARGS__
#define SHADOW(p, d) (constants >> p & 1 ? x : d) + p * SIZE
#define ONE(p) PART(p, SHADOW(p, d))
#define TWO(p) PART(p, SHADOW(p, d), SHADOW(p, e))
#define CALL(lanes) enzyme_runtime_activity, enzyme_const, routine, enzyme_const, v, lanes(A), lanes(B), lanes(S), lanes(OUT)

static void check(int routine, int v, double *at) {
  double want[COUNT];
  for (int i = 0; i < COUNT; i++) CENTRAL_DIFFERENCE(want[i], objective(routine, v, at), at[i]);
  for (int constants = 0; constants < 8; constants++) {
    Real x[COUNT], d[COUNT], e[COUNT];
    for (int i = 0; i < COUNT; i++) x[i] = at[i], d[i] = i < OUT * SIZE ? 0.25 : weight(i - OUT * SIZE);
    __enzyme_autodiff((void *)model<Real>, CALL(ONE));
    for (int i = 0; i < COUNT; i++) {
      CHECK_TOL(d[i], (i < OUT * SIZE ? 0.25 : 0) + (constants >> i / SIZE & 1 ? 0 : want[i]), TOLERANCE);
      if (i < OUT * SIZE) CHECK(x[i], Real(at[i]));
    }

    for (int i = 0; i < COUNT; i++) x[i] = at[i], d[i] = direction(i, 0), e[i] = direction(i, 1);
    __enzyme_fwddiff((void *)model<Real>, enzyme_width, 2, CALL(TWO));
    for (int lane = 0; lane < 2; lane++) {
      double got = 0, slope = 0;
      for (int i = 0; i < SIZE; i++) got += weight(i) * (lane ? e : d)[OUT * SIZE + i];
      for (int i = 0; i < COUNT; i++) slope += constants >> i / SIZE & 1 ? 0 : want[i] * direction(i, lane);
      CHECK_TOL(got, slope, TOLERANCE);
    }
  }
}

int main() {
#ifdef FORTRAN
  const int last = GESV;
#else
  const int last = TRSM;
#endif
  for (int routine = 0; routine <= last; routine++)
    for (int v = 0; v < VARIANTS[routine]; v++) {
      double at[COUNT];
      for (int i = 0; i < COUNT; i++) at[i] = 0.5 * sin(0.3 + 1.7 * i * i) + 3 * (i % SIZE % (LD + 1) == 0 && i / SIZE != S);
      int before = check_failures;
      check(routine, v, at);
      if (routine != POTRF) at[S * SIZE + v % 2] = v & 2 ? 1 : 0, check(routine, v, at); // where libraries take shortcuts
      if (check_failures > before) printf("routine %d, variant %d\n", routine, v);
    }
  return check_done();
}
