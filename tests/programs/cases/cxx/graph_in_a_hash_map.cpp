// Nodes in a hash map, with shared links between them. The buckets' pointers seem to lead to a vtable too.
#include <cmath>
#include <memory>
#include <unordered_map>
#include <vector>

#include "check.h"

double __enzyme_autodiff(void *, ...);

struct Node {
  double heat;
  std::vector<std::shared_ptr<struct Link>> links;
};
struct Link {
  Node *from, *to;
  double rate;
};

static double spread(double rate, int n) {
  std::unordered_map<int, Node> nodes;
  for (int i = 0; i < n; i++) nodes[i] = Node{std::sin(i), {}};
  for (int i = 1; i < n; i++) nodes[i].links.push_back(std::make_shared<Link>(Link{&nodes[i], &nodes[i - 1], rate}));
  for (auto &[key, node] : nodes)
    for (auto link : node.links) link->to->heat += link->rate * std::tanh(link->from->heat);
  return nodes[2].heat;
}

int main() {
  volatile int n = 20;
  double rate = 0.4, want;
  CENTRAL_DIFFERENCE(want, spread(rate, n), rate);
  CHECK_NEAR(__enzyme_autodiff((void *)spread, rate, n), want);
  return check_done();
}
