// An iteration of Eigen's that the optimiser has inlined is refused, by the type of its solver.
// RUN: %clang -O2 -DNDEBUG -I/usr/include/eigen3 -mllvm -inline-threshold=20000 -S -emit-llvm %s -o - \
// RUN:   | not enzyme-opt -disable-output 2>&1 | FileCheck %s --implicit-check-not=error:
#include <Eigen/SVD>

using Solver = Eigen::JacobiSVD<Eigen::Matrix2d>;
double __enzyme_autodiff(void *, ...);

// CHECK: `mixing`: error: Eigen's `JacobiSVD` is inlined in this optimised IR
static double mixing(double coupling) {
  Eigen::Matrix2d a;
  a << 3, coupling, coupling, 1;
  return Solver(a, Eigen::ComputeFullV).matrixV()(1, 0);
}

// This one only reads a solver.
extern Solver known;
static double solved(double x) { return known.solve(Eigen::Vector2d(x, 1))[0]; }

double slopes(double x) { return __enzyme_autodiff((void *)mixing, x) + __enzyme_autodiff((void *)solved, x); }
