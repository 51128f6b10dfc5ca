// Eigenvalues of 4 by 4 matrices that are not symmetric: in general, where the iteration deflates, and at repeats.
// SOLVER is EigenSolver or ComplexEigenSolver, or PENCIL is defined. With an argument, that case has no gradient.
#include <Eigen/Eigenvalues>

#ifdef SINGLE
typedef float Real;
#else
typedef double Real;
#endif
#ifndef LAYOUT
#define LAYOUT Eigen::Dynamic, Eigen::Dynamic
#endif
using Complex = std::complex<Real>;
#ifdef COMPLEX
using Matrix = Eigen::Matrix<Complex, LAYOUT>;
#else
using Matrix = Eigen::Matrix<Real, LAYOUT>;
#endif
enum { N = 4, INPUTS = 2 * N * N, OUTPUTS = N * N };
enum { VALUES, VECTORS, LARGEST, PHASES };

// The second half of `x` is the imaginary part, or what a pencil's second matrix adds to a diagonal one.
static void model(int which, const Real *x, Real *y) {
  Matrix a(N, N), b(N, N);
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      a(i, j) = x[N * i + j], b(i, j) = x[N * (N + i) + j] + (i == j) * (1 + Real(0.1) * i);
#ifdef COMPLEX
      a(i, j).imag(x[N * (N + i) + j]);
#endif
    }
  bool has_vectors = which == VECTORS || which == PHASES;
#ifdef PENCIL
  Eigen::GeneralizedEigenSolver<Matrix> solver(a, b, has_vectors);
#else
  Eigen::SOLVER<Matrix> solver(a, has_vectors);  // SOLVER
#endif
  Real largest = -1e9;
  for (int j = 0; j < N; j++) {
    Complex w = solver.eigenvalues()[j];
    Real weight = std::exp(w.real() / 4) * std::cos(w.imag());
    if (which == VALUES) y[0] += weight;
    if (which == LARGEST && w.real() > largest) y[0] = largest = w.real();
    if (!has_vectors) continue;
    auto v = solver.eigenvectors();
    for (int i = 0; i < N; i++)
      if (which == VECTORS) y[i] += weight * (v(i, j) * std::conj(v((i + 1) % N, j))).real();
      else y[N * j + i] = v(i, j).real() * (v(i, j).real() + v(i, j).imag());  // whatever the sign
  }
}

#include "../differences.h"

int main(int count, char **arguments) {
  Real general[INPUTS] = {1, 2, 0.3, -0.4, -1.5, 0.8, 0.5, 0.2, 0.3, -0.2, 4, 0.7, 0.6, 0.1, -0.3, -2};
  for (int i = N * N; i < INPUTS; i++) general[i] = scattered(i, 3) / 8;
  Real diagonal[INPUTS] = {1, 0, 0, 0, 0, 6, 0, 0, 0, 0, 3, 0, 0, 0, 0, -2};
  Real triangular[INPUTS] = {1, 2, -1, 0.5, 0, 6, 1, 2, 0, 0, 3, 1, 0, 0, 0, -2};
  Real blocks[INPUTS] = {1, 2, -1, 0.5, -1, 1.5, 1, 2, 0, 0, 3, 1, 0, 0, 2, 4};
  Real exact_shift[INPUTS] = {5, 0, 0, 0, 1, 3, 0, 0, 0, 1, -1, 0, 0, 0, 2, 1};
  Real zero[INPUTS] = {}, pair[INPUTS] = {0, 0, 1, 2, 0, 0, 3, 1, 0, 0, 5, 1, 0, 0, 0, -2};
  Real jordan[INPUTS] = {0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, -2}, gradient[INPUTS] = {};
  if (count > 1) return reverse(atoi(arguments[1]), atoi(arguments[1]) == VALUES ? jordan : zero, gradient), 0;
  for (Real *at : {general, diagonal, triangular, blocks, exact_shift})
    for (int which : {VALUES, VECTORS, LARGEST}) {
      compare(BOTH, which, at);
#ifdef SECOND_ORDER
      compare_second(which, at);
#endif
    }
#if !defined SINGLE && !defined PENCIL  // where they jump within a step
  compare(BOTH, PHASES, general);
#endif
#ifndef PENCIL
  compare(BOTH, VALUES, zero), compare(BOTH, VALUES, pair);
#endif
  compare(REVERSE, LARGEST, pair), compare(REVERSE, LARGEST, jordan);
  CHECK(isnan(forward(VALUES, jordan, general)), 1), CHECK(isnan(forward(VECTORS, pair, general)), 1);
  return check_done();
}
