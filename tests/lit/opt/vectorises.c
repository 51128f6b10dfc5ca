// The pipeline vectorises for the processor that the module names, and is silent about features LLVM has dropped.
// RUN: clang-19 -O2 -march=skylake -Xclang -target-feature -Xclang -avx10.1-256 -Xclang -disable-llvm-passes \
// RUN:   -c -emit-llvm %s -o %t.bc
// RUN: enzyme-opt %t.bc -O2 --emit=asm 2>&1 | FileCheck %s --implicit-check-not=recognized

// CHECK-LABEL: loop:
// CHECK:       vmulpd {{.*}}ymm
void loop(double *restrict y, const double *x, int n) {
  for (int i = 0; i < n; i++) y[i] = 3 * x[i];
}

// CHECK-LABEL: straight:
// CHECK:       vaddpd {{.*}}xmm
void straight(double *restrict y, const double *x) {
  y[0] += x[0];
  y[1] += x[1];
}
