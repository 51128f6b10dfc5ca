// Trying a tie's general arm changes nothing: values, counters and output are those of a plain call, once.
#include <cerrno>
#include <cfenv>
#include <cstring>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "check.h"

extern int enzyme_const, enzyme_dup, enzyme_primal_return;
struct Both { double value, slope; };
double __enzyme_autodiff(void *, ...);
Both __enzyme_autodiff_both(void *, ...);

static int skipped, computed;

static double logged(double x, FILE *log) {
  if (x == 0) return skipped++, fprintf(log, "skipped %d;", skipped), 0;
  computed++, fprintf(log, "computed;");
  return 3 * x;
}

static double streamed(double x, std::ostream *log) {
  if (x == 0) return *log << "skipped " << 1 << ';', 0;
  *log << "computed;";
  return 3 * x;
}

static double from_table(double x) { return x == 1 ? 0 : sin(M_PI * x); }

static void scale(double *y, int n, double by) {
  if (by == 1) return;
  for (int i = 0; i < n; i++) y[i] = y[i] * by / 49 * 49;
}

static double behind_null(double weight, const double *optional) { return weight == 0 ? 0 : weight * *optional; }
static double by_whole_division(double x, int n) { return x == 0 ? 0 : x * (12 / n); }

static double checked(double x) {
  if (x == 0) return 0;
  if (x < 1) throw std::domain_error("too small");
  return x;
}

static double normalised(double x) {
  if (x == 0) return 0;
  while (x < 1) x *= 2;
  return x;
}

static double factorial(double n) { return n == 0 ? 1 : n * factorial(n - 1) + 0 * factorial(-0.0 * n); }

static std::vector<double> times(double by, const std::vector<double> &x) {
  if (by == 0) return std::vector<double>(x.size());
  std::vector<double> y = x;
  for (double &each : y) each *= by;
  return y;
}

static double of_a_product(double by, const std::vector<double> &x) {
  std::vector<double> y = times(by, x);
  return exp(y[0]) + y[1];
}

struct Term {
  double factor;
  bool is_zero;
};

static double of_flagged_terms(double x) {
  std::vector<Term> terms;
  for (int i = 0; i < 5; i++) terms.push_back({x * i, x * i == 0});
  double sum = 0;
  for (const Term &term : terms) sum += term.is_zero ? 0 : term.factor;
  return sum;
}

static double with_a_static(double x) {
  if (x == 0) return 0;
  static const double factor = std::vector<double>(3, 5.0)[computed % 2];
  return factor * x;
}

static double hidden_pole(double x) { return x == 1 ? 0 : sin(x - 1) / log(x) - 1; }

int main() {
  volatile double zero = 0, one = 1;
  char text[64] = "";
  FILE *log = fmemopen(text, sizeof text, "w");
  CHECK(__enzyme_autodiff((void *)logged, zero, enzyme_const, log), 3);
  fclose(log);
  CHECK(strcmp(text, "skipped 1;"), 0);
  CHECK(skipped, 1);
  CHECK(computed, 0);
  std::ostringstream stream;
  CHECK(__enzyme_autodiff((void *)streamed, zero, enzyme_const, static_cast<std::ostream *>(&stream)), 3);
  CHECK(stream.str() == "skipped 1;", 1);

  Both both = __enzyme_autodiff_both((void *)from_table, enzyme_primal_return, one);
  CHECK(both.value == 0, 1);
  CHECK(both.slope, -M_PI);
  double y[3] = {1, -0.0, 2}, before[3] = {1, -0.0, 2}, seeds[3] = {1, 1, 1};
  CHECK(__enzyme_autodiff((void *)scale, y, seeds, 3, one), 3);
  CHECK(memcmp(y, before, sizeof y), 0);

  CHECK(__enzyme_autodiff((void *)behind_null, zero, enzyme_const, nullptr), 0);
  CHECK(__enzyme_autodiff((void *)behind_null, zero, enzyme_const, &before[2]), 2);
  CHECK(__enzyme_autodiff((void *)by_whole_division, zero, (int)zero), 0);
  CHECK(__enzyme_autodiff((void *)by_whole_division, zero, 4), 3);
  CHECK(__enzyme_autodiff((void *)checked, zero), 0);
  CHECK(__enzyme_autodiff((void *)normalised, zero), 0);
  CHECK(__enzyme_autodiff((void *)factorial, 2 * one), 3);
  std::vector<double> x{2, 5};
  CHECK(__enzyme_autodiff((void *)of_a_product, zero, enzyme_const, &x), 7);
  CHECK(__enzyme_autodiff((void *)of_flagged_terms, zero), 10);
  CHECK(__enzyme_autodiff((void *)with_a_static, zero), 5);
  CHECK(with_a_static(2), 10);

  errno = 0;
  feenableexcept(FE_INVALID | FE_DIVBYZERO);
  double slope = __enzyme_autodiff((void *)hidden_pole, one);
  fedisableexcept(FE_ALL_EXCEPT);
  CHECK(slope, 0);
  CHECK(errno, 0);
  return check_done();
}
