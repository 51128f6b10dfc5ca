// Without lines or types, an inlined iteration is known by its constants, and `computeDirect` stops where it is wrong.
// RUN: %clang -O2 -DNDEBUG -fno-strict-aliasing -I/usr/include/eigen3 -mllvm -inline-threshold=20000 -S -emit-llvm %s -o %t.ll
// RUN: sed 's/@_Z7on_heapdPv,/@_Z6unuseddPv,/' %t.ll | enzyme-opt -o %t.bc
// RUN: %clang %t.bc -lm -lstdc++ -o %t && %t | FileCheck %s --check-prefix=APART
// RUN: sh -c "%t 2 || true" 2>&1 | FileCheck %s --check-prefix=EQUAL
// RUN: sh -c "%t 3 3 || true" 2>&1 | FileCheck %s --check-prefix=EQUAL
// RUN: not enzyme-opt %t.ll -disable-output 2>&1 | FileCheck %s
#include <Eigen/Eigenvalues>
#include <cstdio>

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;

// CHECK: error: Eigen's `SelfAdjointEigenSolver` is inlined in this optimised IR, to judge by its constants
double on_heap(double coupling, void *room) {
  Eigen::Matrix2d a;
  a << 3, coupling, coupling, 1;
  return static_cast<Eigen::SelfAdjointEigenSolver<Eigen::Matrix2d> *>(room)->compute(a).eigenvectors()(1, 0);
}
double unused(double coupling, void *) { return coupling; }
double refused(void *room, void *shadow) { return __enzyme_autodiff((void *)on_heap, 0.0, room, shadow); }

// An entry of the square root. Its slope is 1 / (1 + sqrt(second)).
template <int N> static double root(double coupling, double second) {
  Eigen::Matrix<double, N, N> a = 16 * Eigen::Matrix<double, N, N>::Identity();
  a(0, 0) = 1, a(1, 1) = second, a(0, 1) = a(1, 0) = coupling;
  Eigen::SelfAdjointEigenSolver<decltype(a)> solver;
  auto &vectors = solver.computeDirect(a).eigenvectors();
  return (vectors * solver.eigenvalues().cwiseSqrt().asDiagonal() * vectors.transpose())(0, 1);
}

// APART: 0.250000 0.250000
// EQUAL: error: two eigenvalues are equal, and Eigen's `computeDirect` is inlined
int main(int order, char **) {
  double two = __enzyme_autodiff((void *)root<2>, 0.0, enzyme_const, order == 2 ? 1.0 : 9.0);
  printf("%f %f\n", two, __enzyme_autodiff((void *)root<3>, 0.0, enzyme_const, order == 3 ? 1.0 : 9.0));
}
