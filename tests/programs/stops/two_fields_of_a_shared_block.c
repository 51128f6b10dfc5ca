// Results may go to a block that primal and shadow share, unless another field reads them back.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct {
  double x, *written, *read;
} Model;

static double f(Model *model, int n) {
  double total = model->x;
  for (int i = 0; i < n; i++) model->written[i] = model->x * model->x; // BLAME
  for (int i = 0; i < n; i++) total += model->read[i];
  return total;
}

int main(int count, char **words) {
  double one[2] = {0}, other[2] = {4, 5};
  Model model = {3, one, count > 1 ? one : other}, shadow = model;
  shadow.x = 1;
  if (count == 1 || !strcmp(words[1], "forward")) CHECK(__enzyme_fwddiff((void *)f, &model, &shadow, 2), 1);
  __enzyme_autodiff((void *)f, &model, &shadow, 2);
  CHECK(shadow.x, 2), CHECK(one[1], 9);
  return check_done();
}
