/* How CBLAS passes arguments, under the names that fortran.h has too. The includer defines `LETTER`.
 *
 * Its integers have 32 bits or 64. Calls of bodies are widened to 64, and a narrow library reads the low half of ours. */
#pragma once

#include "operations.h"

enum { ROW_MAJOR = 101, COLUMN_MAJOR };
enum { PLAIN = 111, TRANSPOSED, CONJUGATE_TRANSPOSED, CONJUGATE };
enum { UPPER_HALF = 121, LOWER_HALF };
enum { NON_UNIT = 131, UNIT };
enum { LEFT = 141, RIGHT };

/* Declares the library's routine, and starts the body that stands in for it. */
#define ROUTINE(result, name, lengths, ...)                                                 \
  result real_##name(__VA_ARGS__) __asm__("cblas_" LETTER #name) __attribute__((nothrow)); \
  BODY(result, "cblas_" LETTER #name, __VA_ARGS__)
#define GIVEN(name) Real *name, long ld##name
#define OF(name) VIEW(name, ld##name)

HELPER long is_transposed(int trans) {
  return is_second(trans == CONJUGATE ? PLAIN : trans == CONJUGATE_TRANSPOSED ? TRANSPOSED : trans, PLAIN, TRANSPOSED);
}

HELPER long is_upper(int half) { return is_second(half, LOWER_HALF, UPPER_HALF); }

/* A row-major matrix is the column-major matrix of its transpose. */
#define ROWS is_second(layout, COLUMN_MAJOR, ROW_MAJOR)

/* In a body */
typedef long Int, Flag;
typedef Real Number;
#define LAYOUT long layout,
#define GET(argument) (argument)
#define SIZES(...) (void)0
#define IS_TRANSPOSED is_transposed
#define IS_UPPER is_upper
#define IS_UNIT(flag) is_second(flag, NON_UNIT, UNIT)
#define IS_RIGHT(flag) is_second(flag, LEFT, RIGHT)

/* In a call of the library */
#define BY_COLUMNS COLUMN_MAJOR,
#define INT(value) (value)
#define NUMBER(pointer) (*(pointer))
#define PASS(name) name, ld##name
#define TRANS(flag) (flag ? TRANSPOSED : PLAIN)
#define HALF (upper ? UPPER_HALF : LOWER_HALF)
#define DIAGONAL (unit ? UNIT : NON_UNIT)
#define SIDE (right ? RIGHT : LEFT)
#define LENGTHS(...)
