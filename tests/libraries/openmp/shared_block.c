// A team writes results to a block without a shadow. With an argument, a later loop reads the last of them.
#include "check.h"

double __enzyme_autodiff(void *, ...);

enum { N = 5000 };
typedef struct {
  double x, *out, *in;
} Model;

static double f(Model *model, int n) {
  double total = 0;
#pragma omp parallel for
  for (int i = 0; i < n; i++) model->out[i] = model->x * i;
  for (int i = 0; i < n; i++) total += model->x * model->in[i]; // BLAME
  return total;
}

int main(int count, char **words) {
  static double block[2 * N];
  for (int i = 0; i < 2 * N; i++) block[i] = 1;
  Model model = {3, block, block + N - (count > 1)}, shadow = model;
  shadow.x = 0;
  __enzyme_autodiff((void *)f, &model, &shadow, N);
  CHECK(shadow.x, N);
  return check_done();
}
