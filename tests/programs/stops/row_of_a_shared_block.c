// One row of a matrix has no shadow. It may take results, but not pass them on to another row.
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static void f(double x, double **rows, int count) {
  for (int k = 1; k < count; k++)
    for (int i = 0; i < 2; i++) rows[k][i] = x * rows[k - 1][i]; // BLAME
}

int main(int count, char **words) {
  double m[3][2] = {{1, 2}}, dm[3][2] = {{0}}, *rows[3] = {m[0], m[1], m[2]}, *shadows[3] = {m[0], dm[1], dm[2]};
  int shared = count > 1 ? 1 : 2;
  volatile int height = 3;
  shadows[shared] = rows[shared];
  if (count == 1 || !strcmp(words[1], "forward")) __enzyme_fwddiff((void *)f, 3.0, 1.0, rows, shadows, height);
  CHECK(__enzyme_autodiff((void *)f, 3.0, rows, shadows, height), 5);
  CHECK(m[2][1], 18);
  return check_done();
}
