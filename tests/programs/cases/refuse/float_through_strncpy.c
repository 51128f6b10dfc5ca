// A float with no zero byte passes through `strncpy` whole, and its derivative does not.
#include <string.h>

double __enzyme_autodiff(void *, ...);

static double copied(double x) {
  double square = x * x, back;
  strncpy((char *)&back, (const char *)&square, sizeof square); // BLAME
  return back;
}

int main(void) { return __enzyme_autodiff((void *)copied, 1.1); }
