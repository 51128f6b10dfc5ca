double __enzyme_autodiff(void *, ...);
int steps = 3;
static double product(double x) {
  for (int i = 0; i < steps; i++) x *= x;
  return x;
}
double slope_of_product(double x) { return __enzyme_autodiff((void *)product, x); }
