/* How Fortran passes arguments. Its integers have 32 bits or 64: our calls pass 64, of which a narrow library reads
 * the low half, and bodies read the low half of the program's. The includer defines `LETTER`. */
#pragma once

#include "operations.h"

typedef const int *Int;
#define INT(value) ((Int) & (long){value})

typedef const char *Flag;

/* Declares the library's routine with its hidden lengths, and starts the body that stands in for it. */
#define ROUTINE(result, name, lengths, ...)                                                   \
  result real_##name(__VA_ARGS__ lengths) __asm__(LETTER #name "_") __attribute__((nothrow)); \
  BODY(result, LETTER #name "_", __VA_ARGS__)
#define NO_FLAGS
#define ONE_FLAG , size_t
#define TWO_FLAGS , size_t, size_t
#define THREE_FLAGS , size_t, size_t, size_t
#define FOUR_FLAGS , size_t, size_t, size_t, size_t
#define GIVEN(name) Real *name, Int ld##name
#define OF(name) VIEW(name, *ld##name)

/* What touches a high half is an operation. In a body, it would seem to touch the field behind a narrow integer. */
#define SIX_SIZES Int a, Int b, Int c, Int d, Int e, Int f
void sizes_call(SIX_SIZES, int *wide) BLAS_OPERATION(sizes, "iiiiiio");
void widen_call(int *integer) BLAS_OPERATION(widen, "o");

HELPER int checked_sizes(SIX_SIZES) {
  int wide;
  sizes_call(a, b, c, d, e, f, &wide);
  return wide;
}

/* Stops the program unless each size fits in its low half. Gives whether the library is wide. */
#define SIZES(...) FIRST_SIX(__VA_ARGS__, NULL, NULL, NULL, NULL, NULL)
#define FIRST_SIX(a, b, c, d, e, f, ...) checked_sizes(a, b, c, d, e, f)

HELPER void set_integer(int *integer, int value) { *integer = value, widen_call(integer); }

/* In a body */
typedef Real *Number;
#define LAYOUT
#define ROWS 0
#define GET(argument) (*(argument))

/* For real matrices `C` means `T`. */
HELPER int letter(Flag flag) { return (*flag | 0x20) == 'c' ? 't' : *flag | 0x20; }

#define IS_TRANSPOSED(flag) is_second(letter(flag), 'n', 't')
#define IS_UPPER(flag) is_second(letter(flag), 'l', 'u')
#define IS_UNIT(flag) is_second(letter(flag), 'n', 'u')
#define IS_RIGHT(flag) is_second(letter(flag), 'l', 'r')

/* In a call of the library */
#define BY_COLUMNS
#define NUMBER(pointer) (pointer)
#define PASS(name) name, INT(ld##name)
#define TRANS(flag) (flag ? "T" : "N")
#define HALF (upper ? "U" : "L")
#define DIAGONAL (unit ? "U" : "N")
#define SIDE (right ? "R" : "L")
#define LENGTHS(...) , __VA_ARGS__
