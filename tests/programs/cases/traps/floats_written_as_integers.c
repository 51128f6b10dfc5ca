// Bits that are copied into a float are a constant, whatever they look like. An integer field's shadow repeats it.
#include <string.h>
#include "check.h"
void __enzyme_fwddiff(void *, ...);
extern int enzyme_const;

static void from_bits(void *to, void *tiny, long bits) {
  long one = 1;
  memcpy(to, &bits, sizeof bits), memcpy(tiny, &one, sizeof one);
}

static void counts(void *to, long n) { ((long *)to)[0] = n, ((long *)to)[1] = 7; }

int main(void) {
  double x = 0, tiny = 0, dx = 9, dtiny = 9;
  void *volatile pointers[] = {&x, &dx, &tiny, &dtiny};
  __enzyme_fwddiff((void *)from_bits, pointers[0], pointers[1], pointers[2], pointers[3], 0x4000000000000000);
  CHECK(x, 2);
  CHECK(dx == 0 && dtiny == 0, 1);
  long sizes[2], shadow[2] = {0};
  pointers[0] = sizes, pointers[1] = shadow;
  __enzyme_fwddiff((void *)counts, pointers[0], pointers[1], 5L);
  CHECK(shadow[0], 5);
  CHECK(shadow[1], 7);
  return check_done();
}
