/* The ring of nodes under libstdc++'s std::list. Relinking the nodes here relinks their shadows too. */
#include "body.h"

typedef struct Node {
  struct Node *next, *previous;
} Node;

#define MEMBER(name) "_ZNSt8__detail15_List_node_base" name

HELPER void join(Node *first, Node *second) {
  first->next = second;
  second->previous = first;
}

BODY(void, MEMBER("7_M_hookEPS0_"), Node *node, Node *before) {
  join(before->previous, node);
  join(node, before);
}

BODY(void, MEMBER("9_M_unhookEv"), Node *node) { join(node->previous, node->next); }

/* Moves the nodes from `first` up to `end` in front of `before`. */
BODY(void, MEMBER("11_M_transferEPS0_S1_"), Node *before, Node *first, Node *end) {
  if (before == end) return;
  Node *last = end->previous;
  join(first->previous, end);
  join(before->previous, first);
  join(last, before);
}

BODY(void, MEMBER("10_M_reverseEv"), Node *head) {
  Node *node = head;
  do {
    Node *next = node->next;
    node->next = node->previous;
    node->previous = next;
    node = next;
  } while (node != head);
}

/* Gives `head` the nodes from `first` to `last`, which belonged to `owner`. */
HELPER void adopt(Node *head, Node *first, Node *last, const Node *owner) {
  if (first == owner) first = last = head;
  join(head, first);
  join(last, head);
}

BODY(void, MEMBER("4swapERS0_S1_"), Node *a, Node *b) {
  Node *a_first = a->next, *a_last = a->previous;
  adopt(a, b->next, b->previous, b);
  adopt(b, a_first, a_last, a);
}
