// The flags in an Enzyme user's build are dropped, honoured, noted once or refused.
// RUN: enzyme-cc -O2 %s -o %t -lm -fplugin=/gone/ClangEnzyme-19.so -fpass-plugin=LLVMEnzyme-19.so \
// RUN:   -Xclang -load -Xclang /gone/ClangEnzyme-14.so -mllvm -enzyme-inline -mllvm -enzyme-inline=1 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NOTED --implicit-check-not=note:
// RUN: %t | FileCheck %s --check-prefix=WEAK
// RUN: enzyme-cc -O2 %s -o %t -lm -mllvm -enzyme-strong-zero && %t | FileCheck %s --check-prefix=STRONG

// RUN: enzyme-cc -O2 -flto -c %s -o %t.o
// RUN: enzyme-cc -flto -fuse-ld=lld -Wl,--load-pass-plugin=LLDEnzyme-19.so -Wl,-mllvm,-load=LLDEnzyme-19.so \
// RUN:   -Wl,-mllvm,-enzyme-strong-zero=1 %t.o -o %t -lm && %t | FileCheck %s --check-prefix=STRONG

// RUN: enzyme-cc -c %s -o %t.o -mllvm -enzyme-enable=0 && nm %t.o | grep 'U __enzyme_fwddiff'
// RUN: not enzyme-cc -c %s -o %t.o -mllvm -enzyme-auto-sparsity 2>&1 | FileCheck %s --check-prefix=REFUSED

// NOTED:   note: `-enzyme-inline` has no effect
// WEAK:    nan
// STRONG:  12
// REFUSED: error: `-enzyme-auto-sparsity` is not supported
#include <math.h>
#include <stdio.h>

double __enzyme_fwddiff(void *, ...);
static double power(double x, double y) { return pow(x, y); }
volatile double zero;

int main(void) { printf("%g\n", __enzyme_fwddiff((void *)power, -2.0, 1.0, 3.0, zero)); }
