// Each marker marked WRONG gets a shadow of the wrong shape. It runs in a child, as the derivative may then crash.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <vector>

template <class... T> void __enzyme_autodiff(T...);

struct Model { double scale, *weights; };

static double norm(const double *x, int n) { return n ? x[n - 1] * x[n - 1] + norm(x, n - 1) : 0; }
static double loss(const Model *m) { return m->scale * norm(m->weights, 4); }
static double dot(const double *x, const double *y) { return x[0] * y[0] + x[1] * y[1] + x[2] * y[2]; }
static double length(const std::vector<double> *v) { return norm(v->data(), v->size()); }

#define APART(call) fork() ? (void)wait(nullptr) : (call, _exit(0))

int main() {
  double x[4] = {1, 2, 3, 4}, y[4] = {5, 6, 7, 8}, right[4] = {}, too_short[3] = {}, both[8] = {};
  float narrow[4] = {};
  Model model{2, x}, whole{0, right}, hollow{0, nullptr};
  std::vector<double> v{1, 2, 3}, same(3), shorter(2), empty;
  APART(__enzyme_autodiff(norm, x, right, 4));
  APART(__enzyme_autodiff(norm, x, too_short, 4)); // WRONG has 24 bytes
  APART(__enzyme_autodiff(norm, x, narrow, 4)); // WRONG has 16 bytes
  APART(__enzyme_autodiff(loss, &model, &whole));
  APART(__enzyme_autodiff(loss, &model, &hollow)); // WRONG lacks a block
  APART(__enzyme_autodiff(dot, x, both, y, both + 3));
  APART(__enzyme_autodiff(dot, x, both, y, both + 2)); // WRONG overlaps the shadow of argument
  APART(__enzyme_autodiff(dot, x, y, y, right)); // WRONG overlaps argument 2
  APART(__enzyme_autodiff(length, &v, &same));
  APART(__enzyme_autodiff(length, &v, &shorter)); // WRONG is shorter than its primal
  APART(__enzyme_autodiff(length, &v, &empty)); // WRONG lacks a block
  std::puts("ok");
}
