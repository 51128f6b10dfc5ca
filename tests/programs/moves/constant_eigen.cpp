// With AVX, Eigen aligns its blocks by hand, so a twin must come from Eigen's own allocator.
#include <Eigen/Core>

#include "check.h"

extern int enzyme_const;
void __enzyme_autodiff(void *, ...);

struct Model {
  double x;
  Eigen::VectorXd weights;
};

static double adopt(Model &model, Eigen::VectorXd &from) {
  model.weights = std::move(from);
  return model.x * model.weights[1];
}

int main() {
  Eigen::VectorXd from = Eigen::VectorXd::Constant(3, 4.0);
  Model model{1.5, {}}, shadow{0, {}};
  __enzyme_autodiff((void *)adopt, &model, &shadow, enzyme_const, &from);
  CHECK(shadow.x, 4), CHECK(shadow.weights.size(), 3), CHECK(shadow.weights[1], 0);
  CHECK(shadow.weights.data() != model.weights.data(), 1);
  return check_done();
}
