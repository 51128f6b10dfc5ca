// A library overwrites memory through a pointer that it has kept. With an argument, it is what that case's rule reads.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
extern int enzyme_const;

void keep(double *), refresh(void);
void *__enzyme_inactivefn_keep = keep, *__enzyme_inactivefn_refresh = refresh;

typedef struct {
  const double *weights;
  int count;
} Filter;

__attribute__((noinline)) void apply(double *y, const double *x, const Filter *filter, double *scratch) {
  for (int k = 0; k < filter->count; k++) y[k] = filter->weights[k] * *x;
}
void *apply_forward(double *y, double *dy, const double *x, double *dx, const Filter *filter, void *df,
                   double *scratch, void *ds) {
  return apply(y, x, filter, scratch), memcpy(malloc(sizeof(int)), &filter->count, sizeof(int));
}
void apply_reverse(double *y, double *dy, const double *x, double *dx, const Filter *filter, void *df,
                   double *scratch, void *ds, int *tape) {
  assert(filter->count > 0);
  if (getenv("TRACE_RULES")) puts("apply");
  for (int k = 0; k < *tape; k++)
    if (dy[k] != 0) scratch[k] = filter->weights[k] * dy[k];
    else scratch[k] = 0;
  for (int k = 0; k < filter->count; k++) *dx += scratch[k], dy[k] = 0;
  free(tape);
}
void *__enzyme_register_gradient_apply[] = {apply, apply_forward, apply_reverse};

static double scratch[2];

static double given(double x, const Filter *filter, double *other) {
  double y[2], total = 0;
  for (int k = 0; k < filter->count; k++) {
    apply(y, &x, filter, scratch); // GIVEN
    total += y[0] * y[1];
    refresh();
  }
  return total;
}

static double slope(double x, const Filter *filter, double *other) {
  return __enzyme_autodiff((void *)given, x, enzyme_const, filter, enzyme_const, other);
}

static double own(double x, const Filter *filter, double *other) {
  double weights[2] = {2, 3}, y[2];
  keep(other ? other : weights);
  apply(y, &x, &(Filter){weights, 2}, scratch); // OWN
  refresh();
  return y[0] * y[1];
}

static double without_a_rule(double x, int count) {
  double weights[8] = {2, 3}, total = 0;
  keep(weights);
  for (int k = 0; k < count; k++) total += weights[k] * x;
  refresh();
  return total;
}

int main(int count, char **words) {
  const char *name = count > 1 ? words[1] : "";
  double weights[2] = {2, 3}, other[2] = {0};
  volatile int two = 2;
  Filter filter = {weights, two};
  keep(strcmp(name, "given") ? other : weights);
  CHECK(slope(5, &filter, other), 120);
  CHECK(__enzyme_fwddiff((void *)slope, 5.0, 1.0, enzyme_const, &filter, enzyme_const, other), 24);
  keep(scratch);
  CHECK(slope(5, &filter, other), 120);
  CHECK(__enzyme_autodiff((void *)own, 5.0, enzyme_const, &filter, enzyme_const, strcmp(name, "own") ? other : NULL), 60);
  CHECK(__enzyme_autodiff((void *)without_a_rule, 5.0, two), 5);
  return check_done();
}
