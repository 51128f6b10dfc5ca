// A path that never returns may hand active memory to a function that nobody has seen.
#include <cstdlib>
#include <dlfcn.h>

#include "check.h"

double __enzyme_autodiff(void *, ...);

struct Model {
  double x;
  char *name;
  int (*on_error)(const char *);
};

static double root(Model *model) {
  if (model->x < 0) throw model->on_error(model->name);
  return std::sqrt(model->x);
}

int main() {
  char name[] = "17", shadow_name[] = "17";
  Model model{4, name, (int (*)(const char *))dlsym(RTLD_DEFAULT, "atoi")}, shadow{0, shadow_name};
  __enzyme_autodiff((void *)root, &model, &shadow);
  CHECK(shadow.x, 0.25);
  int code = 0;
  try {
    model.x = -1;
    __enzyme_autodiff((void *)root, &model, &shadow);
  } catch (int thrown) {
    code = thrown;
  }
  CHECK(code, 17);
  return check_done();
}
