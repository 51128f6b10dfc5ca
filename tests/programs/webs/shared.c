/* A web leads to the caller's doubles, to constants, to a global and to a variable of the function. One of its
 * integers carries a float's bits from one record to another. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "gradient_check.h"

typedef struct Node { struct Node *next; const double *input; double *output; uint64_t bits; const char *name; } Node;
static const double offsets[] = {0.5, 0.25};
static double total;

static Node *linked(Node *next, const double *input, double *output) {
  Node *node = calloc(1, sizeof *node);
  node->next = next, node->input = input, node->output = output, node->name = "node";
  return node;
}

__attribute__((noinline)) static void set_bits(Node *node, uint64_t bits) { node->bits = bits; }

static double f(const double *x) {
  double own = x[2], result = 0;
  total = x[1];
  Node *first = linked(linked(linked(NULL, x + 1, &own), offsets + 1, &total), x, &own);
  for (int turn = 0; turn < 3; turn++)
    for (Node *node = first; node; node = node->next) {
      double earlier, value = *node->output = sin(*node->output * *node->input) + total;
      memcpy(&earlier, &node->bits, sizeof earlier);
      result += earlier * value + (node->name[0] == 'n');
      if (node == first) memcpy(&node->bits, node->output, sizeof value);
      if (node->next) set_bits(node->next, node->bits);
    }
  for (Node *next; first; first = next) next = first->next, free(first);
  return result + own;
}

int main(void) {
  CHECK_GRADIENT(f, 3);
  return check_done();
}
