// In a file with markers, constructors run in order and once, under both linkers, as do exceptions and thread-locals.
// RUN: enzyme-c++ -std=c++17 -O2 -c %s -o %t.main.o
// RUN: enzyme-c++ -std=c++17 -O2 -c %s -DOTHER -o %t.other.o
// RUN: enzyme-c++ %t.main.o %t.other.o -o %t && %t | FileCheck %s
// RUN: enzyme-c++ -fuse-ld=lld %t.main.o %t.other.o -o %t && %t | FileCheck %s
// CHECK:      early
// CHECK-NEXT: late
// CHECK-NEXT: shared
// CHECK-NEXT: plain
// CHECK-NEXT: slope 6
// CHECK-NEXT: finished
#include <cstdio>

double __enzyme_autodiff(void *, ...);
static double square(double x) { return x * x; }
inline int shared = std::puts("shared");

#ifdef OTHER
double other(double x) { return __enzyme_autodiff((void *)square, x) + shared; }
#else
static int plain = std::puts("plain");
__attribute__((constructor(2000))) static void late() { std::puts("late"); }
__attribute__((constructor(300))) static void early() { std::puts("early"); }
__attribute__((destructor)) static void finished() { std::puts("finished"); }
thread_local double point = 3;

int main() {
  try {
    throw __enzyme_autodiff((void *)square, point);
  } catch (double slope) {
    std::printf("slope %g\n", slope);
  }
}
#endif
