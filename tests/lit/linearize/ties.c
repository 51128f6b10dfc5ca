// A shortcut is decided at its test, and mended where its arms join. A guard of a division needs neither.
// RUN: enzyme-cc -O2 -c %s -o %t.o --print-after=linearize > %t.ll
// RUN: FileCheck %s < %t.ll

double __enzyme_autodiff(void *, ...);

// CHECK-LABEL: define {{.*}}skip
// CHECK: %[[TEST:.*]] = call i1 @enzyme.trial.call{{.*}}(ptr %[[SLOT:trials[.0-9]*]], {{.*}} "enzyme.tie"="une"
// CHECK-NEXT: br i1 %[[TEST]]
// CHECK: call void @enzyme.runtime.mend(ptr %[[SLOT]], {{.*}} writes=
// CHECK-NEXT: call void @enzyme.runtime.close_trials(ptr %[[SLOT]])
static void skip(double *y, double x) {
  if (x != 0) *y += 3 * x;
}

// CHECK-LABEL: define {{.*}}guard
// CHECK-NOT: trial
// CHECK: fcmp une
// CHECK-NOT: trial
static void guard(double *y, double x) {
  if (x != 0) *y /= x;
}

double slopes(double *y, double *dy, double x) {
  return __enzyme_autodiff((void *)skip, y, dy, x) + __enzyme_autodiff((void *)guard, y, dy, x);
}
