// Results may go to a block that primal and shadow share, unless another field reads them back.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct {
  double x, *written, *read;
  int *order;
} Model;

__attribute__((noinline)) static void fill(Model *model, int n) {
  for (int i = 0; i < n; i++) model->written[2 * i] += model->x * model->x;
}

static double f(Model *model, int n) {
  double total = model->x;
  fill(model, n);
  for (int i = 0; i < n; i++) total += model->read[2 * model->order[i]]; // BLAME
  return total;
}

int main(int count, char **words) {
  double block[8] = {0};
  int order[2] = {1, 0};
  Model model = {3, block, block + (count > 1 ? 2 : 1), order}, shadow = model;
  shadow.x = 1;
  if (count == 1 || !strcmp(words[1], "forward")) CHECK(__enzyme_fwddiff((void *)f, &model, &shadow, 2), 1);
  __enzyme_autodiff((void *)f, &model, &shadow, 2);
  CHECK(shadow.x, 2), CHECK(block[2], 18);
  return check_done();
}
