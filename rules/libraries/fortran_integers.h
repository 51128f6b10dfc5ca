/* The integers of the Fortran interface, which have 32 bits or 64. The symbols are the same, so the library is asked.
 *
 * Our calls pass 64 bits, of which a narrow library reads the low half. Bodies read the low half of the program's.
 */
typedef const int *Int;
#define INT(value) ((Int) & (long){value})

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

/* What touches a high half is an operation. In a body, it would seem to touch the field behind a narrow integer. */
#define SIX_SIZES Int a, Int b, Int c, Int d, Int e, Int f
void sizes_call(SIX_SIZES, int *wide) OPERATION(sizes, PRECISION, "iiiiiio");
void widen_call(int *integer) OPERATION(widen, PRECISION, "o");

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

HELPER int checked_sizes(SIX_SIZES) {
  int wide;
  sizes_call(a, b, c, d, e, f, &wide);
  return wide;
}

/* Stops the program unless each size fits in its low half. Gives whether the library is wide. */
#define SIZES(...) FIRST_SIX(__VA_ARGS__, NULL, NULL, NULL, NULL, NULL)
#define FIRST_SIX(a, b, c, d, e, f, ...) checked_sizes(a, b, c, d, e, f)

HELPER void set_integer(int *integer, int value) { *integer = value, widen_call(integer); }
