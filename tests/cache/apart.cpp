// A derivative in an object of its own still finds internal constants and functions, and passes on exceptions.
#include "check.h"

double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);

static const double weights[] = {2, 3, 5};
static const char *const NAME = "model";
static double square(double x) { return x * x; }
double (*chosen)(double) = square;
const char *given = NAME;
int which = 1;

static double f(double x) {
  if (x < 0) throw 7;
  return given == NAME ? weights[which] * chosen(x) : 0;
}

int main() {
  double x = AT;
  CHECK(__enzyme_autodiff((void *)f, x), 6 * x);
  CHECK(__enzyme_fwddiff((void *)f, x, 1.0), 6 * x);
  int caught = 0;
  try {
    __enzyme_autodiff((void *)f, -x);
  } catch (int thrown) {
    caught = thrown;
  }
  CHECK(caught, 7);
  return check_done();
}
