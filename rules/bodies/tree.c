/* The red-black tree under libstdc++'s std::map and std::set. Relinking the nodes here relinks their shadows too.

   A tree has a red header node, which is end(). Its parent is the root, whose parent is the header in turn; its left
   and right are the first and last nodes. */
#include <stdbool.h>
#include <stddef.h>

#include "body.h"

enum { RED, BLACK };
typedef struct Node {
  int colour;
  struct Node *parent, *left, *right;
} Node;

/* `on_right` is a constant at every use, so that each access keeps a fixed offset. */
#define CHILD(node, on_right) (*((on_right) ? &(node)->right : &(node)->left))

HELPER bool is_black(const Node *node) { return !node || node->colour == BLACK; }

HELPER Node *outermost(Node *node, bool right) {
  while (CHILD(node, right)) node = CHILD(node, right);
  return node;
}

/* The header is its own grandparent, and so is the root; but the root is black. */
HELPER bool is_header(const Node *node) { return node->colour == RED && node->parent->parent == node; }

HELPER Node *neighbour(Node *node, bool right) {
  if (CHILD(node, right)) return outermost(CHILD(node, right), !right);
  while (!is_header(node->parent) && node == CHILD(node->parent, right)) node = node->parent;
  return node->parent;
}

HELPER Node *next(Node *node) { return neighbour(node, true); }
HELPER Node *previous(Node *node) { return is_header(node) ? node->right : neighbour(node, false); }

BODY(Node *, "_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base", Node *node) { return next(node); }
BODY(Node *, "_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base", Node *node) { return next(node); }
BODY(Node *, "_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base", Node *node) { return previous(node); }
BODY(Node *, "_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base", Node *node) { return previous(node); }

/* Hangs `with`, which may be null, where `node` hangs. */
HELPER void transplant(Node *node, Node *with, Node *header) {
  Node *parent = node->parent;
  if (parent == header) header->parent = with;
  else if (node == parent->left) parent->left = with;
  else parent->right = with;
  if (with) with->parent = parent;
}

/* Moves `node` down to the given side; its child on the other side takes its place. */
HELPER void rotate(Node *node, bool right, Node *header) {
  Node *risen = CHILD(node, !right), *inner = CHILD(risen, right);
  CHILD(node, !right) = inner;
  if (inner) inner->parent = node;
  transplant(node, risen, header);
  CHILD(risen, right) = node;
  node->parent = risen;
}

/* `node` and its parent, a child on the given side, are both red. Returns the node to look at next. */
HELPER Node *mend_red_pair(Node *node, bool right, Node *header) {
  Node *parent = node->parent, *grandparent = parent->parent, *uncle = CHILD(grandparent, !right);
  grandparent->colour = RED;
  if (!is_black(uncle)) {
    parent->colour = uncle->colour = BLACK;
    return grandparent;
  }
  if (node == CHILD(parent, !right)) {
    rotate(parent, right, header);
    node = parent;
  }
  node->parent->colour = BLACK;
  rotate(grandparent, !right, header);
  return node;
}

BODY(void, "_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_", bool on_left, Node *node, Node *parent,
     Node *header) {
  node->colour = RED;
  node->parent = parent;
  node->left = NULL;
  node->right = NULL;
  if (parent == header) {
    header->parent = header->left = header->right = node;
  } else if (on_left) {
    parent->left = node;
    if (header->left == parent) header->left = node;
  } else {
    parent->right = node;
    if (header->right == parent) header->right = node;
  }

  while (node->parent != header && node->parent->colour == RED) {
    if (node->parent == node->parent->parent->right) node = mend_red_pair(node, true, header);
    else node = mend_red_pair(node, false, header);
  }
  header->parent->colour = BLACK;
}

/* The subtree on the given side of `parent` lacks one black node. Returns whether `parent`'s now does instead. */
HELPER bool mend_shortage(Node *parent, bool right, Node *header) {
  if (CHILD(parent, !right)->colour == RED) {
    CHILD(parent, !right)->colour = BLACK;
    parent->colour = RED;
    rotate(parent, right, header);
  }
  Node *sibling = CHILD(parent, !right);
  if (is_black(sibling->left) && is_black(sibling->right)) {
    sibling->colour = RED;
    return true;
  }
  if (is_black(CHILD(sibling, !right))) {
    rotate(sibling, !right, header);
    sibling = sibling->parent;
  }
  sibling->colour = parent->colour;
  parent->colour = CHILD(sibling, !right)->colour = BLACK;
  rotate(parent, right, header);
  return false;
}

BODY(Node *, "_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_", Node *node, Node *header) {
  if (header->left == node) header->left = node->right ? outermost(node->right, false) : node->parent;
  if (header->right == node) header->right = node->left ? outermost(node->left, true) : node->parent;

  /* A place with at most one child goes out of the tree: the node's own, or else its successor's. */
  bool has_both = node->left && node->right;
  Node *leaving = has_both ? outermost(node->right, false) : node;
  Node *child = leaving->left ? leaving->left : leaving->right, *parent = leaving->parent;
  int lost_colour = leaving->colour;
  transplant(leaving, child, header);
  if (has_both) {
    transplant(node, leaving, header);
    leaving->colour = node->colour;
    leaving->left = node->left;
    leaving->left->parent = leaving;
    leaving->right = node->right;
    if (leaving->right) leaving->right->parent = leaving;
    if (parent == node) parent = leaving;
  }
  if (lost_colour == RED) return node;

  for (; parent != header && is_black(child); child = parent, parent = parent->parent) {
    if (!(child == parent->left ? mend_shortage(parent, false, header) : mend_shortage(parent, true, header)))
      return node;
  }
  if (child) child->colour = BLACK;
  return node;
}
