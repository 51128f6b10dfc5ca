// The store would replace x[0] and leave its derivative behind.
int enzyme_dup;
void __enzyme_autodiff(void *, ...);
double *__enzyme_ignore_derivatives(double *);

static double f(double *x) {
  __enzyme_ignore_derivatives(x)[0] = 2; // BLAME
  return x[0] * x[1];
}

int main(void) {
  double x[2] = {1, 3}, dx[2] = {0};
  __enzyme_autodiff((void *)f, enzyme_dup, x, dx);
}
