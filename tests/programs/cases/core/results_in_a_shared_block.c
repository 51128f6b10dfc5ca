// Results go to a block that primal and shadow share, beside constants: in a long loop, and in second order.
#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct {
  double x, *out, *in;
} Model;

static double f(Model *model, int n, int steps) {
  double total = 0;
  for (int t = 0; t < steps; t++) {
    for (int i = 0; i < n; i++) model->out[2 * i] = model->x * t;
    for (int i = 0; i < n; i++) total += model->x * model->x * model->in[2 * i];
  }
  return total;
}

static double slope(Model *model, Model *shadow, int n, int steps) {
  __enzyme_autodiff((void *)f, model, shadow, n, steps);
  return shadow->x;
}

int main(void) {
  double block[6] = {0, 1, 0, 2, 0, 3};
  volatile int n = 3, steps = 1000;
  Model model = {0.5, block, block + 1}, zero = {0, block, block + 1}, shadow = zero, tangent = zero;
  CHECK(slope(&model, &shadow, n, steps), 6000);
  shadow = zero, tangent.x = 1;
  CHECK(__enzyme_fwddiff((void *)slope, &model, &tangent, &shadow, &zero, n, steps), 12000);
  CHECK(block[4], 499.5);
  return check_done();
}
