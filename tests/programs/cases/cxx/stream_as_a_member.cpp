// An active object keeps its own log.
#include <sstream>
#include <string>

#include "check.h"

void __enzyme_autodiff(void *, ...);

struct Run {
  std::string name;
  double x;
  std::ostringstream log;
};

static double square(Run &run) {
  run.log << run.name << ": " << run.x << std::endl;
  return run.x * run.x;
}

int main() {
  Run run{"first", 3}, shadow{"first", 0};
  __enzyme_autodiff((void *)square, &run, &shadow);
  CHECK(shadow.x, 6), CHECK(run.log.str() == "first: 3\n", 1);
  return check_done();
}
