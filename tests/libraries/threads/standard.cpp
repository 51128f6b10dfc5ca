// std::thread and std::async, in both modes. The argument is the number of rounds.
#include <future>
#include <mutex>
#include <thread>
#include <vector>

enum { INPUTS = 6, OUTPUTS = 3 };
using Real = double;
void model(int which, const Real *x, Real *y);
#include "../differences.h"

static void scale(double factor, const double *x, double &result) { result = factor * sin(*x); }

// Arguments travel by value, in the thread's state.
static void workers(const double *x, double *y) {
  std::vector<double> results(INPUTS);
  std::vector<std::thread> threads;
  std::mutex mutex;
  for (int i = 0; i < INPUTS; i++) threads.emplace_back(scale, x[0] * i, x + i, std::ref(results[i]));
  for (auto &thread : threads) thread.join();
  threads.clear();
  for (int i = 0; i < INPUTS; i++)
    threads.emplace_back([&, i] {
      std::lock_guard<std::mutex> guard(mutex);
      y[i % OUTPUTS] += results[i] * results[(i + 1) % INPUTS];
    });
  for (auto &thread : threads) thread.join();
}

static void futures(const double *x, double *y) {
  std::vector<std::future<double>> parts;
  for (int i = 0; i < OUTPUTS; i++) parts.push_back(std::async(std::launch::async, [=] { return x[i] * exp(x[i + 3]); }));
  auto either = std::async([](double a) { return std::vector<double>{a, a * a}; }, x[1]);
  double own = cos(x[0]);
  for (int i = 0; i < OUTPUTS; i++) y[i] = own * parts[i].get();
  y[0] *= either.get()[1];
}

void model(int which, const double *x, double *y) { which ? futures(x, y) : workers(x, y); }

int main(int count, char **arguments) {
  double x[INPUTS] = {0.3, -0.7, 1.1, 0.5, 0.9, -0.2};
  for (int round = 0; round < atoi(arguments[1]); round++) compare(BOTH, 0, x), compare(BOTH, 1, x);
  return check_done();
}
