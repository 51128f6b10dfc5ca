// Each of clang's actions works on a file with markers.
// RUN: rm -rf %t && mkdir -p %t/objects && cd %t && cp %s slope.c
// RUN: enzyme-cc -O2 slope.c && ./a.out
// RUN: enzyme-cc -O2 -x c - -o piped < slope.c && ./piped
// RUN: env ENZYME_CLANG=clang-14 enzyme-cc -O2 -march=native slope.c -o old && ./old
// RUN: enzyme-cc -S slope.c && %clang slope.s -o assembled && ./assembled
// RUN: env ENZYME_CLANG=clang-19 enzyme-cc -O2 -S -emit-llvm slope.c && clang-19 slope.ll -o via-ir && ./via-ir
// RUN: enzyme-cc -enzyme-enable=0 -S -emit-llvm slope.c -o raw.ll && enzyme-cc raw.ll -o from-ir && ./from-ir
// RUN: enzyme-cc -E slope.c | FileCheck %s --check-prefix=PREPROCESSED
// PREPROCESSED: return 79 != 79 ||

// The object needs nothing more from us, and is the same each time.
// RUN: enzyme-cc -Werror -O2 -MMD -c slope.c -o objects/one.o && %clang objects/one.o -o linked && ./linked
// RUN: enzyme-cc -O2 -c slope.c && cmp slope.o objects/one.o
// RUN: FileCheck %s --check-prefix=DEPENDENCIES < objects/one.d
// DEPENDENCIES: objects/one.o: slope.c

// There is debug info only if it was asked for, and the program never holds our sections.
// RUN: readelf -S linked | not grep -E 'debug|enzyme'
// RUN: enzyme-cc -g -c slope.c && readelf -S slope.o | grep debug_info

// RUN: echo '-O2 "slope.c" -o "from file"' > flags.txt && enzyme-cc @flags.txt && './from file'
#include <enzyme/enzyme.h>

static double cube(double x) { return x * x * x; }

int main(void) { return ENZYME_VERSION_PATCH != 79 || __enzyme_autodiff((void *)cube, 2.0) != 12; }
