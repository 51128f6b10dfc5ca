/* The banded, packed, triangular, symmetric and complex routines with every flag, against differences of the library.
 *
 * The build may define SINGLE, FORTRAN for that interface, INTEGER for wide integers, and SECOND_ORDER. */
#include <complex.h>

#ifdef SINGLE
typedef float Real;
typedef float complex Pair;
#define REAL_NAME(before, name, after) before##s##name##after
#define COMPLEX_NAME(before, name, after) before##c##name##after
#else
typedef double Real;
typedef double complex Pair;
#define REAL_NAME(before, name, after) before##d##name##after
#define COMPLEX_NAME(before, name, after) before##z##name##after
#endif
#ifndef INTEGER
#define INTEGER int
#endif
typedef INTEGER Int;

#ifdef FORTRAN
#define R(name) REAL_NAME(, name, _)
#define Z(name) COMPLEX_NAME(, name, _)
#define N(integer) &(Int){integer}
#define S(number) &number
#define FLAG(letter, code) &(char){letter}
#define ORDER
#define DECLARED_ORDER
typedef Int *Size;
typedef char *Flag;
typedef Real *Number;
#else
#define R(name) REAL_NAME(cblas_, name, )
#define Z(name) COMPLEX_NAME(cblas_, name, )
#define N(integer) integer
#define S(number) number
#define FLAG(letter, code) code
#define ORDER 102 - (v >> 4 & 1),
#define DECLARED_ORDER int,
typedef Int Size;
typedef int Flag;
typedef Real Number;
#endif

#define V Real *, Size
#define O DECLARED_ORDER Flag
Real R(asum)(Size, V);
void R(swap)(Size, V, V), R(rot)(Size, V, V, Number, Number), R(rotm)(Size, V, V, Real *),
    R(rotg)(Real *, Real *, Real *, Real *);
void R(gbmv)(O, Size, Size, Size, Size, Number, V, V, Number, V), R(sbmv)(O, Size, Size, Number, V, V, Number, V);
void R(spmv)(O, Size, Number, Real *, V, Number, V), R(trmm)(O, Flag, Flag, Flag, Size, Size, Number, V, V);
void R(trmv)(O, Flag, Flag, Size, V, V), R(tbmv)(O, Flag, Flag, Size, Size, V, V),
    R(tpmv)(O, Flag, Flag, Size, Real *, V);
void R(trsv)(O, Flag, Flag, Size, V, V), R(tbsv)(O, Flag, Flag, Size, Size, V, V),
    R(tpsv)(O, Flag, Flag, Size, Real *, V);
void R(syr)(O, Size, Number, V, V), R(spr)(O, Size, Number, V, Real *), R(syr2)(O, Size, Number, V, V, V),
    R(spr2)(O, Size, Number, V, V, Real *);
void R(symm)(O, Flag, Size, Size, Number, V, V, Number, V), R(syr2k)(O, Flag, Size, Size, Number, V, V, Number, V);
void Z(gemm)(O, Flag, Size, Size, Size, Real *, V, V, Real *, V), Z(gemv)(O, Size, Size, Real *, V, V, Real *, V);
void Z(axpy)(Size, Real *, V, V), Z(scal)(Size, Real *, V), Z(dotu_sub)(Size, V, V, Real *),
    Z(dotc_sub)(Size, V, V, Real *);
Pair Z(dotu)(Size, V, V), Z(dotc)(Size, V, V);

enum { LD = 5, SIZE = 2 * LD * 4, INPUTS = 3 * SIZE + 5, OUTPUTS = 2 * SIZE };
enum {
  ASUM,
  SWAP,
  ROT,
  ROTM,
  ROTG,
  GBMV,
  SBMV,
  SPMV,
  TRMV,
  TBMV,
  TPMV,
  TRSV,
  TBSV,
  TPSV,
  SYR,
  SPR,
  SYR2,
  SPR2,
  TRMM,
  SYMM,
  SYR2K
};
enum { GEMM = SYR2K + 1, GEMV, AXPY, SCAL, DOT, ROUTINES };
static Int m, n, k;

#define BIT(index) (v >> index & 1)
#define HALF FLAG(BIT(0) ? 'U' : 'L', 122 - BIT(0))
#define FORM(form) FLAG("NTC"[form], 111 + (form))
#define TRANS FORM(BIT(1))
#define UNIT FLAG(BIT(2) ? 'U' : 'N', 131 + BIT(2))
#define SIDE FLAG(BIT(3) ? 'R' : 'L', 141 + BIT(3))
#define TRIANGLE ORDER HALF, TRANS, UNIT, N(n)
#define A a, N(LD)
#define B b, N(LD)
#define C c, N(LD)
#define X b, N(BIT(2) ? -2 : 1)
#define Y c, N(BIT(3) ? -1 : 3)

static void model(int which, const Real *x, Real *y) {
  int v = which % 100;
  Real a[SIZE], b[SIZE], c[SIZE], s[5];
  for (int i = 0; i < SIZE; i++) a[i] = x[i], b[i] = x[SIZE + i], c[i] = x[2 * SIZE + i];
  for (int i = 0; i < 5; i++) s[i] = x[3 * SIZE + i];
  switch (which / 100) {
  case ASUM: c[0] = R(asum)(N(n), a, N(1 + BIT(0))); break;
  case SWAP: R(swap)(N(n), X, Y); break;
  case ROT: R(rot)(N(n), X, Y, S(s[0]), S(s[2])); break;
  case ROTM: s[0] = (v & 3) - 2, R(rotm)(N(n), X, Y, s); break;
  case ROTG: R(rotg)(b + v, c + v, b + SIZE - 1, c + SIZE - 1); break;
  case GBMV: R(gbmv)(ORDER TRANS, N(m), N(n), N(BIT(0)), N(k), S(s[0]), A, X, S(s[2]), Y); break;
  case SBMV: R(sbmv)(ORDER HALF, N(n), N(k), S(s[0]), A, X, S(s[2]), Y); break;
  case SPMV: R(spmv)(ORDER HALF, N(n), S(s[0]), a, X, S(s[2]), Y); break;
  case TRMV: R(trmv)(TRIANGLE, A, Y); break;
  case TBMV: R(tbmv)(TRIANGLE, N(k), A, Y); break;
  case TPMV: R(tpmv)(TRIANGLE, a, Y); break;
  case TRSV: R(trsv)(TRIANGLE, A, Y); break;
  case TBSV: R(tbsv)(TRIANGLE, N(k), A, Y); break;
  case TPSV: R(tpsv)(TRIANGLE, a, Y); break;
  case SYR: R(syr)(ORDER HALF, N(n), S(s[0]), X, C); break;
  case SPR: R(spr)(ORDER HALF, N(n), S(s[0]), X, c); break;
  case SYR2: R(syr2)(ORDER HALF, N(n), S(s[0]), X, a, N(BIT(3) ? -1 : 3), C); break;
  case SPR2: R(spr2)(ORDER HALF, N(n), S(s[0]), X, a, N(BIT(3) ? -1 : 3), c); break;
  case TRMM: R(trmm)(ORDER SIDE, HALF, TRANS, UNIT, N(m), N(n), S(s[0]), A, C); break;
  case SYMM: R(symm)(ORDER SIDE, HALF, N(m), N(n), S(s[0]), A, B, S(s[2]), C); break;
  case SYR2K: R(syr2k)(ORDER HALF, TRANS, N(n), N(k), S(s[0]), A, B, S(s[2]), C); break;
  case GEMM: Z(gemm)(ORDER FORM((v & 3) % 3), FORM((v >> 2 & 3) % 3), N(m), N(n), N(k), s, A, B, s + 2, C); break;
  case GEMV: Z(gemv)(ORDER FORM((v & 3) % 3), N(m), N(n), s, A, X, s + 2, Y); break;
  case AXPY: Z(axpy)(N(n), s, X, Y); break;
  case SCAL: Z(scal)(N(n), s, c, N(1 + BIT(0))); break;
  case DOT:;
#ifndef FORTRAN
    if (BIT(1)) BIT(0) ? Z(dotc_sub)(N(n), X, Y, b + SIZE - 2) : Z(dotu_sub)(N(n), X, Y, b + SIZE - 2);
#endif
    Pair sum = BIT(0) ? Z(dotc)(N(n), X, Y) : Z(dotu)(N(n), X, Y);
    c[0] = __real__ sum, c[1] = __imag__ sum;
  }
  /* The operands are overwritten, so the reverse sweep must have kept them. */
  for (int i = 0; i < SIZE; i++) a[i] = b[i] *= c[i], y[i] = c[i], y[SIZE + i] = a[i];
}

#include "../differences.h"

int main(void) {
  static const int SHAPES[][3] = {{3, 4, 2}, {4, 3, 1}, {2, 3, 0}, {0, 2, 1}, {2, 0, 1}};
  /* Alpha and beta, each with an imaginary part: in general, and where libraries take shortcuts. */
  static const Real FACTORS[][4] = {{0.7, -0.4, 1.3, 0.6}, {0, 0, 1, 0}, {1, 0, 0, 0}};
  Real at[INPUTS];
  for (int i = 0; i < INPUTS; i++)
    at[i] = (scattered(i, 7) > 0 ? 1 : -1) * (1 + scattered(i, 8) / 4) * (i >= 2 * SIZE && i % 2 ? 2 : 1);
  for (int i = 0; i < SIZE; i += 2) at[SIZE + i] *= 2;
  for (int shape = 0; shape < 5; shape++)
    for (int factors = 0; factors < (shape ? 1 : 3); factors++)
      for (int which = 0; which < 100 * ROUTINES; which += which % 100 == 31 ? 69 : 1) {
        int before = check_failures;
        m = SHAPES[shape][0], n = SHAPES[shape][1], k = SHAPES[shape][2];
        memcpy(at + 3 * SIZE, FACTORS[factors], sizeof *FACTORS);
#ifdef SECOND_ORDER
        compare_second(which, at);
#else
        compare(BOTH, which, at);
#endif
        if (check_failures > before) printf("of shape %d, factors %d\n", shape, factors);
      }
  return check_done();
}
