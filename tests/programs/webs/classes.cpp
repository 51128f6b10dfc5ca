// Virtual calls through several and virtual bases, pointers to members and plain pointers to functions, on objects
// that lead to one another. Each kind of call must find its targets.
#include <memory>
#include <vector>

#include "gradient_check.h"

struct Named {
  virtual ~Named() = default;
  virtual double weight(double x) const { return x; }
};
struct Source : virtual Named {
  virtual double read(double x) const = 0;
};
struct Sink : virtual Named {
  virtual void write(double x) = 0;
  virtual double kept(double x) const = 0;
};
struct Gain : Source {
  explicit Gain(double gain) : gain(weight(gain)) {}
  double read(double x) const override { return gain * x; }
  double gain;
};
struct Filter : Source, Sink {
  explicit Filter(const Source *before) : before(before) {}
  double weight(double x) const override { return x * state; }
  double read(double x) const override { return shape(before->read(x) + state); }
  void write(double x) override { state = 0.5 * state + x; }
  double kept(double x) const override { return state - x; }
  double squared(double x) const { return state * state * x; }
  static double soft(double x) { return x / (1 + x * x); }
  const Source *before;
  double state = 0.1;
  double (*shape)(double) = soft;
};

static double f(const double *x) {
  std::vector<std::unique_ptr<Source>> sources;
  std::vector<Sink *> sinks;
  std::vector<double (Filter::*)(double) const> members = {&Filter::squared, &Filter::kept};
  sources.push_back(std::make_unique<Gain>(x[0]));
  double sum = 0;
  for (int k = 0; k < 3; k++) {
    auto filter = std::make_unique<Filter>(sources.back().get());
    sum += (*filter.*members[k % 2])(x[1]);
    sinks.push_back(filter.get());
    sources.push_back(std::move(filter));
  }
  for (Sink *sink : sinks) {
    sink->write(sources.back()->read(x[1]));
    sum += sink->kept(sum) * sink->weight(x[2]);
  }
  return sum;
}

int main() {
  CHECK_GRADIENT(f, 3);
  return check_done();
}
