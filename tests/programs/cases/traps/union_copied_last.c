// A union that holds a pointer is followed, and then copied as plain bytes. Nothing writes it afterwards, but the
// copy's reverse disturbs its shadow, so the reverse sweep must not load the pointer's shadow again.
#include <stdlib.h>

#include "gradient_check.h"

typedef union { double number, *place; } Cell;

static volatile int count = 4;

static double f(const double *x) {
  int n = count;
  double *values = malloc(n * sizeof *values), sum = 0;
  Cell *cells = malloc(n * sizeof *cells), *copies = malloc(n * sizeof *copies);
  for (int i = 0; i < n; i++) {
    values[i] = x[i % 2] * (i + 1);
    if (i % 2) cells[i].place = &values[i];
    else cells[i].number = values[i];
  }
  for (int i = 1; i < n; i += 2) sum += sin(*cells[i].place);
  for (int i = 0; i < n; i++) copies[n - 1 - i] = cells[i];
  for (int i = 1; i < n; i += 2) sum *= copies[i].number;
  free(values), free(cells), free(copies);
  return sum;
}

int main(void) {
  CHECK_GRADIENT(f, 2);
  return check_done();
}
