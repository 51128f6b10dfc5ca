// Each kernel that has a rule, on sizes that leave ragged tiles and take several panels. `LAYOUT` is the operands'.
#include <Eigen/Core>

#ifdef SINGLE
typedef float Real;
#else
typedef double Real;
#endif
#ifndef LAYOUT
#define LAYOUT Eigen::ColMajor
#endif
#ifndef ORDER
#define ORDER 173
#endif
using namespace Eigen;
using Operand = Map<const Matrix<Real, Dynamic, Dynamic, LAYOUT>>;
using Result = Map<Matrix<Real, Dynamic, Dynamic>>;

enum { SIZE = ORDER * ORDER, INPUTS = 2 * SIZE + 1, OUTPUTS = 2 * SIZE };
enum { GENERAL, SQUARE, ONE_TRIANGLE, TRIANGULAR, SYMMETRIC, LEFT_SOLVE, RIGHT_SOLVE, SPACED, CONSTANT, STEPS, CASES };
static volatile int order = ORDER;
static Real fixed[SIZE];

static void model(int which, const Real *x, Real *y) {
  int m = order, k = m * 2 / 3, n = 13;
  Operand square(x, m, m), a(x, m, k), b(x + SIZE, k, n), tall(x + SIZE, m, n), wide(x + SIZE, n, m);
  Result c(y, m, n), d(y + SIZE, n, m), e(y, m, m), f(y + SIZE, m, m);
  Real scale = x[2 * SIZE];
  switch (which) {
  case GENERAL: c = tall, c.noalias() += scale * a * b; break;
  case SQUARE: e.noalias() = a * a.transpose(); break;
  case ONE_TRIANGLE:
    e.triangularView<Lower>() += scale * tall * wide;
    f.triangularView<Upper>() -= tall * wide;
    break;
  case TRIANGULAR:
    c.noalias() = a.triangularView<UnitLower>() * (scale * b);
    d.noalias() = wide * square.triangularView<StrictlyUpper>();
    break;
  case SYMMETRIC:
    c.noalias() = square.selfadjointView<Upper>() * (scale * tall);
    d.noalias() = wide * square.selfadjointView<Lower>();
    break;
  case LEFT_SOLVE:
    c = tall, square.triangularView<Lower>().solveInPlace(c);
    square.triangularView<UnitUpper>().solveInPlace(c);
    break;
  case RIGHT_SOLVE: d = wide, square.triangularView<Upper>().solveInPlace<OnTheRight>(d); break;
  case SPACED: Map<Matrix<Real, Dynamic, Dynamic>, 0, Stride<Dynamic, Dynamic>>(y, m, n, {1, n + 2}).noalias() = a * b; break;
  case CONSTANT: c.noalias() = Operand(fixed, m, k) * b; break;
  case STEPS:
    // Each operand is overwritten before the reverse sweep, and the whole is a shortcut at a scale of zero.
    c = tall;
    for (int t = 0; t < n + 7; t++) {
      Result next(y + SIZE, m, n);
      next = c;
      if (scale != 0) next.noalias() += Real(0.02) * scale * square * c;
      c = next;
    }
  }
}

#include "../differences.h"

int main() {
  static Real x[INPUTS];
  for (int i = 0; i < INPUTS; i++) x[i] = scattered(i % 1009, i / 1009) / ORDER;
  for (int i = 0; i < ORDER; i++) x[i * (ORDER + 1)] += 2;
  for (int i = 0; i < SIZE; i++) fixed[i] = scattered(i % 1013, 5);
  x[2 * SIZE] = 0.7;
  for (int which = 0; which < CASES; which++) {
    compare(BOTH, which, x);
#ifdef SECOND_ORDER
    compare_second(which, x);
#endif
  }
  x[2 * SIZE] = 0;
  compare(BOTH, STEPS, x);
  return check_done();
}
