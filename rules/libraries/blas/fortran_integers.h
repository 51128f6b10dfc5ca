/* Whether the Fortran interface has integers of 32 bits or of 64. The symbols are the same, so the library is asked. */
#include "fortran.h"

void real_copy(Int n, Real *x, Int ldx, Real *y, Int ldy) __asm__(LETTER "copy_") __attribute__((nothrow));

/* The count is 1 in its low half, and negative as a whole. */
SHARED int is_wide(void) {
  static _Atomic enum { UNKNOWN, NARROW, WIDE } width;
  if (width == UNKNOWN) {
    Real from = 1, to = 0;
    real_copy(INT(1 - (1L << 32)), &from, INT(1), &to, INT(1));
    width = to ? NARROW : WIDE;
  }
  return width == WIDE;
}

PART(sizes, primal, SIX_SIZES, int *wide) {
  if (!(*wide = is_wide())) return;
  Int sizes[] = {a, b, c, d, e, f};
  for (int k = 0; k < 6; k++)
    if (sizes[k] && *(const long *)sizes[k] != *sizes[k])
      fail("error: cannot differentiate a BLAS or LAPACK call with a size of more than 32 bits\n");
}

PART(widen, primal, int *integer) {
  if (is_wide()) *(long *)integer = *integer;
}
