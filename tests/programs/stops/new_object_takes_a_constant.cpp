// Nothing here deletes the constant's block, but the object's shadow would own it too.
#include <cstring>
#include <memory>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

struct Term {
  double x;
  std::unique_ptr<double> weight;
};

static double build(Term **term, double x, std::unique_ptr<double> &weight, bool takes) {
  double value = x * *weight;
  if (takes) *term = new Term{x, std::move(weight)}; // BLAME
  return value;
}

int main(int count, char **words) {
  auto weight = std::make_unique<double>(3);
  Term *term = nullptr, *shadow = nullptr;
  if (count > 1 && !strcmp(words[1], "forward"))
    __enzyme_fwddiff((void *)build, &term, &shadow, 1.5, 1.0, enzyme_const, &weight, true);
  CHECK(__enzyme_autodiff((void *)build, &term, &shadow, 1.5, enzyme_const, &weight, count > 1), 3);
  return check_done();
}
