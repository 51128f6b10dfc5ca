// Text output is for the LLVM that wrote the input, and the program that it builds does the same.
// RUN: clang++-19 -O2 -g -fno-math-errno -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.19.ll
// RUN: enzyme-opt %t.19.ll -O3 -S -o %t.out.ll && clang++-19 -Werror %t.out.ll -o %t && %t | FileCheck %s
// RUN: clang++-15 -O2 -g -fno-math-errno -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.15.ll
// RUN: enzyme-opt %t.15.ll -O3 -S -o %t.out.ll && clang++-15 -Werror %t.out.ll -o %t && %t | FileCheck %s
// A flag overrides that.
// RUN: clang++-22 -O2 -g -fno-math-errno -S -emit-llvm %s -o %t.22.ll
// RUN: enzyme-opt %t.22.ll -S --llvm-version=15 -o %t.out.ll && clang++-15 -Werror %t.out.ll -o %t && %t | FileCheck %s
// CHECK: caught: captures(none) samesign, 3.0
// CHECK: order -1, tanh 0.761594, atan2 0.785398, exponent 4, local 1

// Masked accesses and scatters keep their alignment.
// RUN: clang++-22 -O2 -march=skylake-avx512 -S -emit-llvm %s -o - | enzyme-opt -S --llvm-version=19 > %t.out.ll
// RUN: FileCheck %s --check-prefix=MASKED < %t.out.ll && clang++-19 -c %t.out.ll -o %t.o
// MASKED: call void @llvm.masked.store.{{.*}}, ptr %{{[0-9]+}}, i32 8, <

// Where the output cannot suit the input's toolchain, that is said.
// RUN: clang++-14 -S -emit-llvm %s -o %t.14.ll
// RUN: enzyme-opt %t.14.ll -S -o %t.out.ll 2>&1 | FileCheck %s --check-prefix=TOO-OLD -DN=14
// RUN: enzyme-opt %t.19.ll -o %t.bc 2>&1 | FileCheck %s --check-prefix=TOO-OLD -DN=19
// RUN: not enzyme-opt %t.14.ll -S --llvm-version=14 2>&1 | FileCheck %s --check-prefix=TOO-OLD -DN=14
// TOO-OLD: LLVM [[N]]
// TOO-OLD: help: write an object with `--emit=obj`
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <vector>

thread_local int local;

void clamp(double *__restrict y, const double *x, int n) {
  for (int i = 0; i < n; i++)
    if (x[i] > 0) y[i] = x[i];
}

__attribute__((noinline)) int order(int a, int b) { return (a > b) - (a < b); }

int main(int one, char **) {
  std::vector<double> x(100 * one, 3.0), y(x.size());
  clamp(y.data(), x.data(), x.size());
  try {
    throw std::runtime_error("captures(none) samesign");
  } catch (const std::exception &error) {
    std::printf("caught: %s, %.1f\n", error.what(), y.back());
  }
  int exponent;
  std::frexp(8.0 * one, &exponent);
  std::printf("order %d, tanh %f, atan2 %f, exponent %d, local %d\n", order(one, 2), std::tanh(one), std::atan2(one, 1),
              exponent, local += one);
}
