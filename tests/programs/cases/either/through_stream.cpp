// An active value goes through a string stream and a string, and is parsed again: give the true derivative, or refuse.
#include <iomanip>
#include <sstream>
#include <string>

#include "gradient_check.h"

static double f(const double *x) {
  std::ostringstream out;
  out << std::setprecision(17) << x[0] * x[1];
  std::string text = " " + out.str();
  return x[0] * strtod(text.c_str(), nullptr); // BLAME
}

int main() {
  CHECK_GRADIENT(f, 2);
  return check_done();
}
