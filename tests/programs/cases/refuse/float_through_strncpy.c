// A float with no zero byte passes through `strncpy` whole, and its derivative does not.
#include <string.h>

double __enzyme_autodiff(void *, ...);

static double copied(double x) {
  double square = x * x, back;
  strncpy((char *)&back, (const char *)&square, sizeof square); // BLAME
  return back;
}

static double cleared(double x, const char *text) {
  double square = x * x;
  strncpy((char *)&square, text, sizeof square); // BLAME
  return square + x;
}

extern int enzyme_const;

int main(int count, char **words) {
  return __enzyme_autodiff((void *)copied, 1.1) + __enzyme_autodiff((void *)cleared, 1.1, enzyme_const, words[0]);
}
