// An array in a union really runs over the pointer beside it, whatever the struct around them declares.
#include <memory>

#include "check.h"

double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

struct Small {
  double scale;
  union {
    float within[4];
    struct {
      long capacity;
      double *block;
    };
  };
};

static double reused(double x, int n) {
  auto small = std::make_unique<Small>();
  double outside[2] = {x, x * x}, total = 0;
  small->scale = x, small->block = outside;
  for (int i = 0; i < n / 4; i++) total += small->block[i];
  for (int i = 0; i < n / 2; i++) small->within[i] = total * i;
  for (int i = 0; i < n / 2; i++) total += small->scale * small->within[n / 2 - 1 - i];
  return total;
}

int main() {
  volatile int n = 8;
  CHECK(__enzyme_fwddiff((void *)reused, 2.0, 1.0, n), 101);
  CHECK(__enzyme_autodiff((void *)reused, 2.0, n), 101);
  return check_done();
}
