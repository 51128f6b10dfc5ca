// libstdc++'s functions without a body relink active nodes of trees and lists.
#include <list>
#include <map>
#include <set>

#include "gradient_check.h"

enum { N = 11 };

template <class Iterator> static double weighted(Iterator at, Iterator end) {
  double total = 0;
  for (int rank = 1; at != end; ++at) total += rank++ * sin(*at);
  return total;
}

static double ordered_by_value(const double *x) {
  std::set<double> values(x, x + N);
  values.erase(values.begin());
  values.erase(x[3]);
  values.insert(x[0] * x[1]);
  return weighted(values.rbegin(), values.rend());
}

static double relinked_list(const double *x) {
  std::list<double> first(x, x + 5), second(x + 5, x + N);
  first.reverse();
  first.swap(second);
  first.splice(std::next(first.begin()), second, second.begin(), std::prev(second.end()));
  first.pop_front();
  return weighted(first.begin(), first.end()) * second.front();
}

int main() {
  CHECK_GRADIENT(ordered_by_value, N);
  CHECK_GRADIENT(relinked_list, N);
  return check_done();
}
