#include "forward.h"

#include "../kernels/polyfit.c"

#define COEFFICIENTS(lane) shadows[0][lane]
#define DATA enzyme_const, samples, enzyme_const, t, enzyme_const, y, enzyme_const, sigma

static void make_shadows(void) { allocate_shadows(); }

static double narrow(void) {
  return __enzyme_fwddiff_narrow((void *)chi_squared, enzyme_const, terms, enzyme_dup, coefficients, COEFFICIENTS(0),
                                 DATA);
}

static Lanes wide(void) {
  return __enzyme_fwddiff_wide((void *)chi_squared, enzyme_width, WIDTH, enzyme_const, terms, enzyme_dup, coefficients,
                               EACH_LANE(COEFFICIENTS), DATA);
}
