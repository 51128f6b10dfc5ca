/* The caller's record is linked from the function's own, and its block grows. The seed must move with the block. */
#include <stdlib.h>

#include "check.h"

void __enzyme_autodiff(void *, ...);

typedef struct { double *values; int count; } Series;
typedef struct Node { struct Node *next; Series *series; } Node;

static void extend(Series *series, int turns) {
  Node *last = NULL;
  for (int k = 0; k < turns; k++) {
    Node *node = malloc(sizeof *node);
    *node = (Node){last, series};
    last = node;
  }
  for (Node *next; last; last = next) {
    Series *it = last->series;
    it->values = realloc(it->values, 100 * ++it->count * sizeof(double));
    it->values[0] *= it->values[0];
    next = last->next, free(last);
  }
}

int main(int count, char **words) {
  Series series = {malloc(sizeof(double)), 1}, shadow = {malloc(sizeof(double)), 1};
  series.values[0] = 1.5, shadow.values[0] = 1;
  __enzyme_autodiff((void *)extend, &series, &shadow, count + 1);
  CHECK(shadow.values[0], 4 * pow(1.5, 3));
  return check_done();
}
