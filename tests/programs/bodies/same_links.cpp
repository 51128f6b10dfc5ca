// Random operations on two trees and two lists, by libstdc++ and by our bodies, must leave the same links and colours.
#include <list>
#include <map>
#include <random>

#include "check.h"

using Node = std::_Rb_tree_node_base;
using Link = std::__detail::_List_node_base;

#define OURS(symbol) __asm__("__enzyme_body_" symbol)
#define LIST(member) OURS("_ZNSt8__detail15_List_node_base" member)
Node *next(Node *) OURS("_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base");
Node *previous(Node *) OURS("_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base");
Node *next_const(Node *) OURS("_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base");
Node *previous_const(Node *) OURS("_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base");
void insert(bool, Node *, Node *, Node *) OURS("_ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_");
Node *erase(Node *, Node *) OURS("_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_");
void hook(Link *, Link *) LIST("7_M_hookEPS0_");
void unhook(Link *) LIST("9_M_unhookEv");
void transfer(Link *, Link *, Link *) LIST("11_M_transferEPS0_S1_");
void reverse(Link *) LIST("10_M_reverseEv");
void swap(Link *, Link *) LIST("4swapERS0_S1_");

static std::mt19937 draw(1);

template <class T> static long place(const T *node, const T *all) { return node ? node - all : -1; }

// A node's key is its index; the header comes last.
static void check_trees(int size) {
  std::vector<Node> real_nodes(size + 1), our_nodes(size + 1);
  Node *real = real_nodes.data(), *ours = our_nodes.data();
  std::vector<bool> present(size + 1);
  present[size] = true;
  for (Node *header : {real + size, ours + size}) *header = {std::_S_red, nullptr, header, header};

  for (int step = 0; step < 3000; step++) {
    int key = draw() % size;
    if (present[key]) {
      CHECK(erase(ours + key, ours + size) - ours, std::_Rb_tree_rebalance_for_erase(real + key, real[size]) - real);
    } else {
      Node *parent = real + size;
      for (Node *at = parent->_M_parent; at; at = real + key < at ? at->_M_left : at->_M_right) parent = at;
      insert(real + key < parent, ours + key, ours + (parent - real), ours + size);
      std::_Rb_tree_insert_and_rebalance(real + key < parent, real + key, parent, real[size]);
    }
    present[key] = !present[key];

    for (int i = 0; i <= size; i++) {
      if (!present[i]) continue;
      CHECK(ours[i]._M_color, real[i]._M_color);
      for (auto link : {&Node::_M_parent, &Node::_M_left, &Node::_M_right})
        CHECK(place(ours[i].*link, ours), place(real[i].*link, real));
      for (auto forward : {next, next_const})
        if (i < size) CHECK(forward(ours + i) - ours, std::_Rb_tree_increment(real + i) - real);
      for (auto back : {previous, previous_const})
        if (real + i != real[size]._M_left) CHECK(back(ours + i) - ours, std::_Rb_tree_decrement(real + i) - real);
    }
  }
}

// Links 0 and 1 are the heads of two lists.
static void check_lists() {
  enum { SIZE = 8 };
  Link real[SIZE] = {{real, real}, {real + 1, real + 1}}, ours[SIZE] = {{ours, ours}, {ours + 1, ours + 1}};
  bool present[SIZE] = {true, true};
  auto somewhere_in = [&](int head) {
    Link *at = real + head;
    for (int steps = draw() % SIZE; steps--;) at = at->_M_next;
    return at - real;
  };

  for (int step = 0; step < 5000; step++) {
    int head = draw() % 2, node = 2 + draw() % (SIZE - 2), before = somewhere_in(head), first = somewhere_in(!head);
    switch (draw() % 5) {
    case 0: real[head]._M_reverse(), reverse(ours + head); break;
    case 1: Link::swap(real[head], real[!head]), swap(ours + head, ours + !head); break;
    case 2:
      if (first == !head) break;
      real[before]._M_transfer(real + first, real + !head), transfer(ours + before, ours + first, ours + !head);
      break;
    default:
      if (present[node]) real[node]._M_unhook(), unhook(ours + node);
      else real[node]._M_hook(real + before), hook(ours + node, ours + before);
      present[node] = !present[node];
    }
    for (int i = 0; i < SIZE; i++)
      for (auto link : {&Link::_M_next, &Link::_M_prev})
        if (present[i]) CHECK(ours[i].*link - ours, real[i].*link - real);
  }
}

int main() {
  for (int size : {1, 2, 3, 7, 60}) check_trees(size);
  check_lists();
  return check_done();
}
