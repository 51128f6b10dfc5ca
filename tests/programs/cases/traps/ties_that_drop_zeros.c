// A sparse vector's zeros are dropped in place. They have slopes all the same.
#include <stdlib.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

typedef struct {
  int count, *places;
  double *values;
} Sparse;

static void drop_zeros(Sparse *v) {
  int kept = 0;
  for (int k = 0; k < v->count; k++)
    if (v->values[k] != 0) v->values[kept] = v->values[k], v->places[kept++] = v->places[k];
  v->count = kept;
}

static double weighted(const double *x, int n) {
  Sparse v = {0};
  for (int i = 0; i < n; i++) {
    v.places = realloc(v.places, (i + 1) * sizeof(int)), v.values = realloc(v.values, (i + 1) * sizeof(double));
    v.places[i] = v.count++, v.values[i] = x[i];
  }
  Sparse *volatile hidden = &v; // so that nothing shows where its arrays end
  drop_zeros(hidden);
  double sum = 0;
  for (int k = 0; k < v.count; k++) sum += (1 + v.places[k]) * v.values[k];
  free(v.places), free(v.values);
  return sum;
}

static double in_each_step(const double *x, int n) {
  double sum = 0;
  for (int t = 0; t < n; t++) sum = sum / 2 + weighted(x, n);
  return sum;
}

int main(void) {
  volatile int n = 4;
  double x[4] = {0, 2, 0, 3}, once[4] = {0}, repeated[4] = {0};
  __enzyme_autodiff((void *)weighted, x, once, n);
  __enzyme_autodiff((void *)in_each_step, x, repeated, n);
  for (int i = 0; i < 4; i++) CHECK(once[i], 1 + i), CHECK(repeated[i], 1.875 * (1 + i));
  return check_done();
}
