// `strncpy` overwrites an active float, whose derivative would stay.
#include <string.h>

double __enzyme_autodiff(void *, ...);
extern int enzyme_const;

static double cleared(double x, const char *text, size_t size) {
  double square = x * x;
  strncpy((char *)&square, text, size); // BLAME
  return square + x;
}

int main(int count, char **words) { return __enzyme_autodiff((void *)cleared, 1.1, enzyme_const, words[0], 8ul * count); }
