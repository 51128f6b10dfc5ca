// The array is only ever read as integers, so only the debug types show that it holds floats.
#include <stdint.h>
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static double reciprocal_root(const double *x) {
  uint64_t bits;
  memcpy(&bits, x, sizeof bits);
  bits = 0x5fe6eb50c7b537a9 - (bits >> 1); // BLAME
  double guess;
  memcpy(&guess, &bits, sizeof guess);
  return guess;
}

static double uniform(const uint64_t *state, double scale) {
  uint64_t bits;
  memcpy(&bits, state, sizeof bits);
  bits = bits >> 12 | 0x3ff0000000000000;
  double number;
  memcpy(&number, &bits, sizeof number);
  return scale * number;
}

int main(int count, char **words) {
  double x = 1.3, shadow = 1;
  if (count > 1 && !strcmp(words[1], "forward")) __enzyme_fwddiff((void *)reciprocal_root, &x, &shadow);
  if (count > 1 && !strcmp(words[1], "reverse")) __enzyme_autodiff((void *)reciprocal_root, &x, &shadow);
  uint64_t state = 1ull << 63, twin = state;
  CHECK(__enzyme_autodiff((void *)uniform, &state, &twin, 2.0), 1.5);
  return check_done();
}
