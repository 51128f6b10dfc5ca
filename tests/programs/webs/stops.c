/* What a web can tell only when the program runs. Each argument names a stop, which is marked with the same word. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

typedef struct { double (*shape)(double); } Table;
typedef struct Node { struct Node *next; Table *table; double *place, value; } Node;
static double square(double x) { return x * x; }
static double cube(double x) { return x * x * x; }
static Table table = {square};

static double f(double x, double *constant, int fault) {
  Node *last = NULL;
  for (int k = 0; k < 3; k++) {
    Node *node = calloc(1, sizeof *node);
    *node = (Node){last, &table, fault == 'c' && k == 1 ? constant : &node->value, x}; // table
    last = node;
  }
  for (Node *node = last; node->next; node = node->next)
    *node->next->place = node->table->shape(*node->place); // constant
  for (Node *node = last; node && fault == 'b'; node = node->next) {
    uint64_t bits;
    memcpy(&bits, node->place, sizeof bits);
    bits += 12345; // bits
    memcpy(node->place, &bits, sizeof bits);
  }
  return *last->next->next->place;
}

static double slope(double x) { return __enzyme_autodiff((void *)f, x, enzyme_const, NULL, 0); }

__attribute__((noinline)) static void change(Table *changed) { changed->shape = cube; }

int main(int count, char **words) {
  double constant = 0, x = 1.1;
  int fault = count > 2 ? words[2][0] : 0;
  if (fault == 't') change(&table);
  if (count == 1 || !strcmp(words[1], "forward"))
    CHECK(__enzyme_fwddiff((void *)f, x, 1.0, enzyme_const, &constant, fault), 4 * x * x * x);
  if (count == 1 || !strcmp(words[1], "reverse"))
    CHECK(__enzyme_autodiff((void *)f, x, enzyme_const, &constant, fault), 4 * x * x * x);
  CHECK(__enzyme_fwddiff((void *)slope, x, 1.0), 12 * x * x);
  return check_done();
}
