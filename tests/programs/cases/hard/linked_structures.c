// A search tree, a list that is reversed in place, and a ring with links inside its elements, all built and freed inside.
#include <stddef.h>
#include <stdlib.h>

#include "gradient_check.h"

enum { N = 8 };

struct Tree {
  double key;
  struct Tree *child[2];
};

static double fold_and_free(struct Tree *tree) {
  if (!tree) return 0.5;
  double value = sin(tree->key * fold_and_free(tree->child[0])) + 0.7 * fold_and_free(tree->child[1]);
  free(tree);
  return value;
}

static double search_tree(const double *x) {
  struct Tree *root = NULL;
  for (int i = 0; i < N; i++) {
    struct Tree **place = &root;
    while (*place) place = &(*place)->child[x[i] > (*place)->key];
    *place = calloc(1, sizeof **place);
    (*place)->key = x[i];
  }
  return fold_and_free(root);
}

struct Cell {
  struct Cell *next;
  double value;
};

static double reversed_list(const double *x) {
  struct Cell cells[N], *head = NULL, *reversed = NULL;
  for (int i = 0; i < N; i++) cells[i * 3 % N] = (struct Cell){head, x[i]}, head = &cells[i * 3 % N];
  while (head) {
    struct Cell *next = head->next;
    if (reversed) head->value *= cos(reversed->value);
    head->next = reversed, reversed = head, head = next;
  }
  double total = 0;
  for (struct Cell *cell = reversed; cell; cell = cell->next) total = 0.8 * total + cell->value * cell->value;
  return total;
}

struct Link {
  struct Link *next, *previous;
};

struct Body {
  double mass;
  struct Link link;
  float charge;
  double speed;
};

static double intrusive_ring(const double *x) {
  struct Link ring = {&ring, &ring};
  for (int i = 0; i + 1 < N; i++) {
    struct Body *body = malloc(sizeof *body);
    *body = (struct Body){x[i], {ring.next, &ring}, 0.25f * i, x[i + 1]};
    ring.next = ring.next->previous = &body->link;
  }
  double total = 0;
  for (struct Link *link = ring.previous; link != &ring;) {
    struct Body *body = (struct Body *)((char *)link - offsetof(struct Body, link));
    total += body->mass * body->speed * (body->speed + body->charge);
    link = link->previous;
    free(body);
  }
  return total;
}

int main(void) {
  CHECK_GRADIENT(search_tree, N);
  CHECK_GRADIENT(reversed_list, N);
  CHECK_GRADIENT(intrusive_ring, N);
  return check_done();
}
