#include "forward.h"

#include "../kernels/ode.cpp"

static std::vector<double> initial_lanes[WIDTH], rate_lanes[WIDTH];
#define INITIAL(lane) &initial_lanes[lane]
#define RATES(lane) &rate_lanes[lane]

static void make_shadows() {
  for (int lane = 0; lane < WIDTH; lane++) {
    shadows[0][lane] = (initial_lanes[lane] = initial).data();
    shadows[1][lane] = (rate_lanes[lane] = rates).data();
  }
}

static double narrow() {
  return __enzyme_fwddiff_narrow((void *)cost<double>, enzyme_dup, &initial, INITIAL(0), enzyme_dup, &rates, RATES(0),
                                 enzyme_const, steps, enzyme_const, duration);
}

static Lanes wide() {
  return __enzyme_fwddiff_wide((void *)cost<double>, enzyme_width, WIDTH, enzyme_dup, &initial, EACH_LANE(INITIAL),
                               enzyme_dup, &rates, EACH_LANE(RATES), enzyme_const, steps, enzyme_const, duration);
}
