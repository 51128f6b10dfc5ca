// Right derivatives that finite differences have trouble with. SAYS marks what the check must say at each marker.
#include <math.h>
#include <stdio.h>

double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
extern int enzyme_const, enzyme_dup;

static double relu(double x) { return x > 0 ? x : 0; }
static double stairs(double x) { return x + floor(x); }
static double root(double x) { return sqrt(x); }
static double offset(double x) { return 1e18 + x * x; }
static double wave(double x) { return sin(x); }
static double ripple(double x) { return x + 1e-7 * sin(1e7 * x); }
static double cube(double x) { return x * x * x; }
static double narrow(double x) { return expf(x); }
static double shifted(double x) { return exp(1 + x); }
static double product(const double *x, const double *y) { return *x * *y; }
static double only_at_one(double x) {
  for (volatile double y = x; y != 1;) continue;
  return x * x;
}

int main(void) {
  double x = 3, dx = 0;
  __enzyme_autodiff(relu, 0.0); // SAYS at a kink
  __enzyme_autodiff(relu, 1e-9); // SAYS agrees
  __enzyme_autodiff(stairs, 2.0); // SAYS at a kink
  __enzyme_autodiff(stairs, 2.00001); // SAYS agrees
  __enzyme_fwddiff(root, 0.0, 1.0); // SAYS edge of the domain
  __enzyme_fwddiff(root, 1e-30, 1.0); // SAYS agrees
  __enzyme_autodiff(offset, 0.5); // SAYS badly scaled
  __enzyme_autodiff(wave, 1e6); // SAYS agrees
  __enzyme_autodiff(wave, 1e17); // SAYS badly scaled
  __enzyme_autodiff(ripple, 0.3); // SAYS agrees
  __enzyme_autodiff(cube, 0.0); // SAYS agrees
  __enzyme_autodiff(narrow, 0.3); // SAYS agrees
  __enzyme_autodiff(shifted, 1e-25); // SAYS agrees
  __enzyme_autodiff(product, enzyme_dup, &x, &dx, enzyme_const, &x); // SAYS cannot be varied alone
  __enzyme_autodiff(only_at_one, 1.0); // SAYS does not end
  puts("ok");
}
