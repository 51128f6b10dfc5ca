// A number, as the high bits of a float, is close to its exponential.
#include <stdint.h>

double __enzyme_autodiff(void *, ...);

static double f(double x) {
  union { double number; int64_t bits; } word;
  word.bits = (int64_t)(int32_t)(1512775 * x + 1072632447) << 32; // BLAME
  return word.number;
}

int main(void) { return __enzyme_autodiff((void *)f, 1.3) > 0; }
