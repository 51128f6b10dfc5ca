// An inner marker may be an `invoke`, and an exception may leave it, or the forward half of a split derivative.
// RUN: enzyme-c++ -O0 %s -o %t && %t
#include <enzyme/enzyme.h>

#include "../../programs/check.h"

int power = 4;

static double bounded(double x) {
  double y = 1;
  for (int i = 0; i < power; i++)
    if ((y *= x) > 100) throw i;
  return y;
}

static double slope(double x) {
  try {
    return __enzyme_autodiff((void *)bounded, x);
  } catch (int) {
    return x * __enzyme_autodiff((void *)bounded, x / 10);
  }
}

int main() {
  CHECK(__enzyme_autodiff((void *)slope, 2.0), 48);
  CHECK(__enzyme_autodiff((void *)slope, 20.0), 128);
  CHECK(__enzyme_fwddiff((void *)slope, 20.0, 1.0), 128);

  EnzymeAugmented earlier = __enzyme_augmentfwd((void *)bounded, 2.0);
  int thrown = -1;
  try {
    __enzyme_augmentfwd((void *)bounded, 20.0);
  } catch (int step) {
    thrown = step;
  }
  CHECK(thrown, 1);
  CHECK(slope(3), 108);
  CHECK(__enzyme_reverse((void *)bounded, 2.0, 1.0, earlier.tape), 32);
  return check_done();
}
