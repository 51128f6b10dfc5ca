// Decompositions on the heap, in general and at a diagonal matrix. The build defines one of the names below.
#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

#ifdef SINGLE
typedef float Real;
#else
typedef double Real;
#endif
#if defined(COMPLEX)
using Matrix = Eigen::MatrixXcd;
#elif defined(BOUNDED)
using Matrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor, 5, 5>;
#else
using Matrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;
#endif
#ifdef DIVIDE_AND_CONQUER
using Svd = Eigen::BDCSVD<Matrix>;
enum { LD = 20 };
#else
using Svd = Eigen::JacobiSVD<Matrix>;
enum { LD = 5 };
#endif

enum { SIZE = LD * LD, INPUTS = 2 * SIZE, OUTPUTS = 3 * SIZE };
enum { VALUES, VECTORS, TRIDIAGONAL_VALUES, TRIDIAGONAL_VECTORS, SINGULAR_VALUES, LEFT, RIGHT, THIN, FULL, CASES };
static int m, n;

static void set(Real &entry, const Real *x) { entry = *x; }
static void set(std::complex<Real> &entry, const Real *x) { entry = {x[0], x[SIZE]}; }
static Real mixed(Real a, Real b) { return a * b; }
static Real mixed(std::complex<Real> a, std::complex<Real> b) {
  return a.real() * b.real() + a.imag() * b.imag() + 2 * (a.imag() * b.real() - a.real() * b.imag());
}

// Products within a vector are free of its phase. Vectors past `distinct` are any basis, so they are summed.
template <class Vectors> static void report(const Vectors &v, int distinct, Real *y) {
  for (int j = 0; j < v.cols(); j++)
    for (int i = 0; i < v.rows(); i++) y[i + std::min(j, distinct) * LD] += mixed(v(i, j), v(i / 2, j));
}

static void model(int which, const Real *x, Real *y) {
  Matrix a(which < SINGULAR_VALUES ? n : m, n);
  for (int j = 0; j < n; j++)
    for (int i = 0; i < a.rows(); i++) set(a(i, j), x + i + j * LD);
  if (which < SINGULAR_VALUES) {
    using Solver = Eigen::SelfAdjointEigenSolver<Matrix>;
    int options = which % 2 ? Eigen::ComputeEigenvectors : Eigen::EigenvaluesOnly;
    Solver solver;
    Solver::RealVectorType diagonal(n);
    Solver::SubDiagonalType below(n - 1);
    for (int i = 0; i < n; i++) diagonal[i] = x[i * (LD + 1)];
    for (int i = 0; i + 1 < n; i++) below[i] = x[i * (LD + 1) + 1];
    which < TRIDIAGONAL_VALUES ? solver.compute(a, options) : solver.computeFromTridiagonal(diagonal, below, options);
    for (int i = 0; i < n; i++) y[i] = solver.eigenvalues()[i];
    if (which % 2) report(solver.eigenvectors(), n, y + SIZE);
    return;
  }
  static const int OPTIONS[] = {0, Eigen::ComputeThinU, Eigen::ComputeFullV, Eigen::ComputeThinU | Eigen::ComputeThinV,
                                Eigen::ComputeFullU | Eigen::ComputeFullV};
  Svd svd(a, OPTIONS[which - SINGULAR_VALUES]);
  int k = std::min(m, n);
  for (int i = 0; i < k; i++) y[i] = svd.singularValues()[i];
  if (svd.computeU()) report(svd.matrixU(), k, y + SIZE);
  if (svd.computeV()) report(svd.matrixV(), k, y + 2 * SIZE);
  if (which == THIN) y[LD] = mixed(svd.matrixU()(0, 0), svd.matrixV()(1, 0));
}

#include "../differences.h"

int main() {
  const int shapes[][2] = {{4, 4}, {LD, LD - 2}, {LD - 2, LD}, {3, 4}};
  for (auto [rows, columns] : shapes)
    for (double off : {0.25, 0.0}) {
      static Real at[INPUTS];
      m = rows, n = columns;
      for (int i = 0; i < INPUTS; i++) at[i] = off * scattered(i, 7);
      for (int i = 0; i < LD; i++) at[i * (LD + 1)] += 2 + i;
      for (int which = 0; which < CASES; which++) {
#ifdef SECOND_ORDER
        compare_second(which, at);
#else
        compare(BOTH, which, at);
#endif
      }
    }
  return check_done();
}
