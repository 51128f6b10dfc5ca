#include "forward.h"

#include "../kernels/gmm.cpp"

static Mixture<double> d_models[WIDTH];
#define MODEL(lane) &d_models[lane]

static void make_shadows() {
  for (int lane = 0; lane < WIDTH; lane++) {
    Mixture<double> &shadow = d_models[lane] = model;
    int a = 0;
    for (auto *part : {&shadow.logit, &shadow.mean, &shadow.log_diagonal, &shadow.lower})
      shadows[a++][lane] = part->data();
  }
}

static double narrow() {
  return __enzyme_fwddiff_narrow((void *)log_likelihood<double>, enzyme_dup, &model, MODEL(0), enzyme_const, &points);
}

static Lanes wide() {
  return __enzyme_fwddiff_wide((void *)log_likelihood<double>, enzyme_width, WIDTH, enzyme_dup, &model,
                               EACH_LANE(MODEL), enzyme_const, &points);
}
