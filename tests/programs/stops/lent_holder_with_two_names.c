// A constant struct is given a new buffer under one name, and read under another, if the program has an argument.
#include <stdlib.h>

#include "check.h"
double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
extern int enzyme_const;

typedef struct { double *buffer; } Work;

static double f(double x, Work *a, Work *b) {
  if (!a->buffer) a->buffer = malloc(sizeof x);
  *a->buffer = x * x;
  if (!b->buffer) b->buffer = calloc(1, sizeof x); // BLAME
  *b->buffer += x;
  return *a->buffer * *b->buffer;
}

int main(int argc, char **argv) {
  static Work work[4];
  int second = argc == 1;
  if (argc > 1 && argv[1][0] == 'f') return __enzyme_fwddiff((void *)f, 2.0, 1.0, enzyme_const, work, enzyme_const, work);
  CHECK(__enzyme_autodiff((void *)f, 2.0, enzyme_const, work, enzyme_const, work + second), 12);
  CHECK(__enzyme_fwddiff((void *)f, 2.0, 1.0, enzyme_const, work + 2, enzyme_const, work + 2 + second), 12);
  return check_done();
}
