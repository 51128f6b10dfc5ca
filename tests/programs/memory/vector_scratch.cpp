// A reverse rule that sizes a vector of scratch, after which LLVM loads the other fields again.
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;
extern "C" void keep(double *), refresh();
void *__enzyme_inactivefn_refresh = (void *)refresh;

struct Layer {
  std::vector<double> weights, scratch;
};

__attribute__((noinline)) void scale(double *y, Layer *it) {
  for (size_t k = 0; k < it->weights.size(); k++) y[k] *= it->weights[k];
}
void forward(double *y, double *, Layer *it, Layer *) { scale(y, it); }
void reverse(double *, double *dy, Layer *it, Layer *) {
  it->scratch.assign(it->weights.size(), 0);
  for (size_t k = 0; k < it->weights.size(); k++) it->scratch[k] = dy[k] * it->weights[k];
  for (size_t k = 0; k < it->weights.size(); k++) dy[k] = it->scratch[k];
}
void *__enzyme_register_gradient_scale[] = {(void *)scale, (void *)forward, (void *)reverse};

static double f(double x, Layer *it) {
  double y[2] = {x, x * x};
  scale(y, it); // WEIGHTS
  refresh();
  return y[0] + y[1];
}

int main(int count, char **) {
  Layer it = {{2, 3}, {0, 0}};
  keep(count > 1 ? it.weights.data() : it.scratch.data());
  CHECK(__enzyme_autodiff((void *)f, 1.0, enzyme_const, &it), 8);
  return check_done();
}
