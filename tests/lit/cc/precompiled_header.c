// Enzyme's attributes work beside a precompiled header, with the flags that CMake gives for one.
// RUN: split-file %s %t && cd %t
// RUN: touch pch.c && enzyme-cc -O2 -Xclang -emit-pch -Xclang -include -Xclang pch.h -x c-header -c pch.c -o pch.pch
// RUN: enzyme-cc -O2 -Xclang -include-pch -Xclang pch.pch -Xclang -include -Xclang pch.h a.c && ./a.out

//--- pch.h
struct Once { int defined; };
double __enzyme_autodiff(void *, ...);

//--- a.c
__attribute__((enzyme_inactive)) double frozen(double x) { return x; }
double f(double x) { return x * frozen(x); }
int main(void) { return __enzyme_autodiff((void *)f, 2.0) != 2; }
