// The bits of a float, as a number, are close to its logarithm. To take them for a step function would give slope zero.
#include <stdint.h>

float __enzyme_autodiff(void *, ...);

static float f(const float *x) {
  union { float number; int32_t bits; } word = {*x};
  return (word.bits - 0x3f800000) * 0x1p-23f; // BLAME
}

int main(void) {
  float x = 1.3f, gradient = 0;
  __enzyme_autodiff((void *)f, &x, &gradient);
}
