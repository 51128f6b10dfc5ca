// A second half stops at a tape that is not its own, and at a shadow that it would take for a constant.
// RUN: enzyme-cc %s -o %t
// RUN: sh -c "! %t r" 2>&1 | FileCheck %s --check-prefix=REVERSE
// RUN: sh -c "! %t f" 2>&1 | FileCheck %s --check-prefix=FORWARD
// RUN: sh -c "! %t t" 2>&1 | FileCheck %s --check-prefix=FORWARD
// RUN: sh -c "! %t p" 2>&1 | FileCheck %s --check-prefix=PLACE
// REVERSE: error: `__enzyme_reverse` is given a tape that was made for `__enzyme_fwdsplit`
// FORWARD: error: `__enzyme_fwdsplit` is given a tape that was not made for it
// PLACE: error: a shadow lies where its primal lay
#include <enzyme/enzyme.h>

static double square(double **x) { return **x * **x; }

int main(int count, char **words) {
  double value = 3, slope = 1, *x = &value, *dx = words[1][0] == 'p' ? x : &slope;
  void *forward, *reverse;
  __enzyme_augmentfwd(square, enzyme_tape, &reverse, &x, &dx);
  __enzyme_reverse(square, enzyme_nofree, enzyme_tape, &reverse, &x, &dx);
  __enzyme_augmentfwd(square, enzyme_tape, &forward, &x, &dx);
  __enzyme_fwdsplit(square, enzyme_nofree, enzyme_tape, words[1][0] == 'f' ? &reverse : &forward, &x, &dx);
  __enzyme_reverse(square, enzyme_tape, words[1][0] == 'r' ? &forward : &reverse, &x, &dx);
  for (int k = 0; k < 1 + (words[1][0] == 't'); k++) __enzyme_fwdsplit(square, enzyme_tape, &forward, &x, &dx);
}
