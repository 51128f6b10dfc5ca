// Each iteration of a loop that may be checkpointed takes a node from `alloca`, which lasts until the function returns.
#include <alloca.h>

#include "gradient_check.h"

static volatile int size = 30;

typedef struct Node {
  struct Node *next;
  double value;
} Node;

static double read_afterwards(const double *x) {
  int n = size;
  Node *head = 0;
  double u = x[0], sum = 0;
  for (int t = 0; t < n; t++) {
    Node *node = alloca(sizeof *node);
    for (int i = 0; i < n; i++) u = 0.9 * u + 0.1 * sin(u * x[1] + i);
    *node = (Node){head, u}, head = node;
  }
  for (; head; head = head->next) sum += head->value * head->value;
  return sum;
}

static double read_by_later_steps(const double *x) {
  int n = size;
  Node *head = 0;
  double u = x[0];
  for (int t = 0; t < n; t++) {
    for (Node *old = head; old; old = old->next) u = 0.9 * u + 0.1 * sin(old->value * x[1] + t);
    Node *node = alloca(sizeof *node);
    *node = (Node){head, u}, head = node;
  }
  return u;
}

static double constants_of_later_terms(const double *x) {
  int n = size;
  Node *head = 0;
  double sum = 0;
  for (int t = 0; t < n; t++) {
    for (Node *old = head; old; old = old->next) sum += sin(old->value * x[1]) * x[0];
    Node *node = alloca(sizeof *node);
    *node = (Node){head, 0.1 * t}, head = node;
  }
  return sum;
}

int main(void) {
  CHECK_GRADIENT(read_afterwards, 2);
  CHECK_GRADIENT(read_by_later_steps, 2);
  CHECK_GRADIENT(constants_of_later_terms, 2);
  return check_done();
}
