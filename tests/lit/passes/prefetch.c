// A loop whose count is not known beforehand has a list of records, which its reverse asks for early.
// RUN: enzyme-cc -O1 -c %s -o %t.o --disable=forwards,checkpoint --print-after=loops > %t.ll
// RUN: enzyme-opt --verify --linear-passes=prefetch %t.ll | FileCheck %s

// CHECK:      %[[AHEAD:.+]] = getelementptr i8, ptr %{{.+}}, i64 -1024
// CHECK-NEXT: call void @llvm.prefetch.p0(ptr %[[AHEAD]],
double f(double x) {
  while (x < 1e9) x = x * x + 1;
  return x;
}

double __enzyme_autodiff(void *, ...);
double slope(double x) { return __enzyme_autodiff(f, x); }
