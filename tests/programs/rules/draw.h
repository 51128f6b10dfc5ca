/* Seeded numbers of the type REAL, spread over its whole range and crowded where functions are singular. */
#include "truths.h"

#define OF_REAL(what) _Generic((REAL)0, float: __FLT_##what##__, double: __DBL_##what##__, default: __LDBL_##what##__)
#define ROUNDING ((Quad)OF_REAL(EPSILON))
#define LEAST ((Quad)OF_REAL(MIN))
#define GREATEST ((Quad)OF_REAL(MAX))
enum { DIGITS = OF_REAL(MANT_DIG), RANGE = OF_REAL(MAX_EXP) };

static int draw_below(int limit) {
  static unsigned long state = 12;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 33) % limit;
}

static int draw_between(int low, int high) { return low + draw_below(high - low); }

/* With either sign, every digit set, and a magnitude from 2^low up to 2^high. */
static Quad draw_magnitude(int low, int high) {
  Quad fraction = 0;
  for (int part = 0; part < 3; part++) fraction = (fraction + draw_below(1 << 24)) / (1 << 24);
  return ldexpf128(draw_below(2) ? 1 + fraction : -1 - fraction, draw_between(low, high));
}

static REAL draw(void) {
  static const Quad singular[] = {1, 1, -1, -1, 0.5, 2, -2, PI / 2, -PI, 1.4616321449683623412626595Q};
  Quad reach = RANGE * 0.69314718Q; /* where exp overflows */
  switch (draw_below(10)) {
  case 0: return draw_magnitude(2 - RANGE - DIGITS, 5 - RANGE);
  case 1: return draw_magnitude(RANGE - 3, RANGE);
  case 2: return draw_magnitude(RANGE / 2 - 2, RANGE / 2 + 2);
  case 3: case 4: return draw_magnitude(2 - RANGE, RANGE);
  case 5: case 6: return singular[draw_below(sizeof singular / sizeof *singular)] + draw_magnitude(-DIGITS, -1);
  case 7: return draw_magnitude(-4, 1) * (draw_below(2) ? reach / 2 : sqrtf128(reach));
  default: return draw_magnitude(-6, 7);
  }
}

/* A second argument: often of the first's size, or an exponent that keeps the first's power in range. */
static REAL draw_beside(REAL first) {
  Quad exponent = draw_magnitude(-3, 0) * RANGE / log2f128(fabsf128(first));
  switch (draw_below(6)) {
  case 0: return first * draw_magnitude(-DIGITS, DIGITS);
  case 1: return exponent;
  case 2: return rintf128(draw_below(2) ? exponent : draw_magnitude(-2, 8));
  default: return draw();
  }
}

static int is_normal(Quad value) { return fabsf128(value) >= LEAST && fabsf128(value) < GREATEST * (1 - 64 * ROUNDING); }
