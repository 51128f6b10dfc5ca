// In IR that was optimised already, a declared function may have been inlined, unless it is `noinline`.
// RUN: %clang -O2 -S -emit-llvm %s -o - | not enzyme-opt -disable-output 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: error: `small` has a declaration, but this IR was optimised
double small(double x) { return x * x; }
__attribute__((noinline)) double kept(double x) { return x * x * x; }
void *__enzyme_inactivefn_small = small, *__enzyme_inactivefn_kept = kept;

double __enzyme_autodiff(void *, ...);
double f(double x) { return x + small(x) + kept(x); }
double slope(double x) { return __enzyme_autodiff(f, x); }
