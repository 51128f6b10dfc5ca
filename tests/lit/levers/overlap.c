// Where only possible overlap forces a tape, a test at run time chooses between a version with one and one without.
// RUN: enzyme-cc -O1 %s -o %t --print-after=lower | FileCheck %s
// RUN: %t
#include "../../programs/check.h"

// CHECK-LABEL: define {{.*}}.gradient(
// CHECK:       call void @{{.*}}.gradient.general(
// CHECK:       call void @{{.*}}.gradient.apart(
// CHECK-LABEL: define {{.*}}.gradient.apart(
// CHECK-NOT:   @enzyme.tape.allocate
// CHECK-LABEL: define {{.*}}.gradient.general(
// CHECK:       @enzyme.tape.allocate
void f(double *y, const double *x, long n) {
  for (long i = 0; i < n; i++) y[i] = x[i] * x[i];
}

void __enzyme_autodiff(void *, ...);

enum { N = 9, LENGTH = 3 * N + 2 };

static double total(const double *start, int shift) {
  double all[LENGTH], sum = 0;
  for (int i = 0; i < LENGTH; i++) all[i] = start[i];
  f(all + shift, all + N + 1, N);
  for (int i = 0; i < LENGTH; i++) sum += (i + 1) * all[i];
  return sum;
}

// Every placement of the output, from just before the input to just after it.
int main(void) {
  for (int shift = 0; shift <= LENGTH - N; shift++) {
    double start[LENGTH], all[LENGTH], shadow[LENGTH], want;
    for (int i = 0; i < LENGTH; i++) start[i] = all[i] = 1 - 0.001 * i, shadow[i] = i + 1;
    __enzyme_autodiff(f, all + shift, shadow + shift, all + N + 1, shadow + N + 1, (long)N);
    for (int i = 0; i < LENGTH; i++) {
      CENTRAL_DIFFERENCE(want, total(start, shift), start[i]);
      CHECK_NEAR(shadow[i], want);
    }
  }
  return check_done();
}
