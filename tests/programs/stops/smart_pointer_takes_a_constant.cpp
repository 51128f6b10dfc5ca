// The shadow would hold the constant's block too, and free it a second time.
#include <cstring>
#include <memory>

#include "check.h"

extern int enzyme_const;
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

struct Tables {
  std::shared_ptr<double> shared;
  std::unique_ptr<double> owned;
};
struct Model {
  double x;
  Tables tables;
};

static double share(Model &model, Tables &from, bool takes) {
  std::shared_ptr<double> local = from.shared;
  if (takes) model.tables.shared = local; // BLAME
  return model.x * *local;
}

static double take(Model &model, Tables &from) {
  model.tables.owned = std::move(from.owned); // BLAME
  return model.x * *model.tables.owned;
}

int main(int count, char **words) {
  Tables from{std::make_shared<double>(2), std::make_unique<double>(3)};
  Model model{1.5}, shadow{};
  if (count > 1 && !strcmp(words[1], "forward")) __enzyme_fwddiff((void *)take, &model, &shadow, enzyme_const, &from);
  __enzyme_autodiff((void *)share, &model, &shadow, enzyme_const, &from, count > 1);
  CHECK(shadow.x, 2), CHECK(from.shared.use_count(), 1);
  return check_done();
}
