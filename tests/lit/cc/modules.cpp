// Markers in a C++ module are differentiated, whether it is compiled in one step or two.
// RUN: split-file %s %t && cd %t
// RUN: enzyme-c++ -std=c++20 -c m.cppm -fmodule-output -o m.o
// RUN: enzyme-c++ -std=c++20 -fprebuilt-module-path=. -c main.cpp && enzyme-c++ main.o m.o && ./a.out
// RUN: enzyme-c++ -std=c++20 --precompile m.cppm -o two.pcm && enzyme-c++ -std=c++20 -c two.pcm
// RUN: enzyme-c++ main.o two.o && ./a.out

//--- m.cppm
export module m;
extern "C" double __enzyme_autodiff(void *, ...);
__attribute__((enzyme_inactive)) double frozen(double x) { return x; }
double cube(double x) { return x * x * frozen(x); }
export double slope(double x) { return __enzyme_autodiff((void *)cube, x); }

//--- main.cpp
import m;
int main() { return slope(2) != 8; }
