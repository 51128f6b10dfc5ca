// A huge function becomes calls of pieces, which share a frame that nothing else can reach. A small one stays whole.
// RUN: enzyme-cc -O0 -c %s -o %t --verify --print-after=pieces | FileCheck %s

// CHECK:     define {{.*}}@enzyme.of.huge.{{.*}}.gradient(
// CHECK:     %[[FRAME:frame.[0-9]+]] = alloca
// CHECK:     call void @{{.*}}.piece.{{.*}}ptr %[[FRAME]]
// CHECK:     define {{.*}}.piece.{{.*}}ptr noalias %frame{{.*}} noinline
// CHECK:     define {{.*}}@enzyme.of.small.{{.*}}.gradient(
// CHECK-NOT: piece
#define TWICE(s) s s
#define TEN(s) s s s s s s s s s s
double __enzyme_autodiff(void *, ...);

static double huge(double x) {
  TEN(TEN(TWICE(TWICE(x = x * x / (x + 1) * x * x;))))
  return x;
}

static double small(double x) {
  TEN(x = x * x / (x + 1);)
  return x;
}

double slope(double x) { return __enzyme_autodiff((void *)huge, x) + __enzyme_autodiff((void *)small, x); }
