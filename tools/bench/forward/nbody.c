#include "forward.h"

#include "../kernels/nbody.c"

#define BODIES(lane) shadows[0][lane]
#define ACCELERATION(lane) shadows[1][lane]

static void make_shadows(void) { allocate_shadows(); }

static double narrow(void) {
  return __enzyme_fwddiff_narrow((void *)final_inertia, enzyme_const, n, enzyme_dup, bodies, BODIES(0), enzyme_dup,
                                 acceleration, ACCELERATION(0), enzyme_const, steps, enzyme_const, 1.0 / steps);
}

static Lanes wide(void) {
  return __enzyme_fwddiff_wide((void *)final_inertia, enzyme_width, WIDTH, enzyme_const, n, enzyme_dup, bodies,
                               EACH_LANE(BODIES), enzyme_dup, acceleration, EACH_LANE(ACCELERATION), enzyme_const,
                               steps, enzyme_const, 1.0 / steps);
}
