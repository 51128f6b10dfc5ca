// Active floats may be written out as bytes or as text, beside strings, as long as they are not read back.
#include <sstream>
#include <string>
#include <vector>

#include "check.h"
double __enzyme_autodiff(void *, ...);

struct Part {
  std::string name;
  double mass;
};

double dumped(double x) {
  std::vector<double> state = {x, x * x};
  std::ostringstream stream;
  stream.write(reinterpret_cast<const char *>(state.data()), 16);
  FILE *file = tmpfile();
  fwrite(state.data(), 8, 2, file), fputc('\n', file), fclose(file);
  return state[atoi(std::string("1").c_str())];
}

double named(double x) {
  Part part = {"a name that is too long to lie in the string", x};
  part.name += std::to_string(x);
  part.name.append(part.name.data(), 3);
  return part.mass * x;
}

int main() {
  CHECK(__enzyme_autodiff((void *)dumped, 3.0), 6);
  CHECK(__enzyme_autodiff((void *)named, 3.0), 6);
  return check_done();
}
