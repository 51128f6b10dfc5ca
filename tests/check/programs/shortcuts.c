// Behind a threshold a function really is flat. The report names the branch, and blames a rule only if that is wrong.
#include <math.h>
#include <stdio.h>
double __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);

static double turned(const double *w) {
  double angle = sqrt(w[0] * w[0] + w[1] * w[1]);
  if (angle < 1e-14) return 0; // BRANCH turned
  return w[0] * sin(angle) / angle + w[1];
}

static double wide(double x) {
  if (fabs(x) < 1e-8) return 1; // BRANCH wide
  return exp(x);
}

static double in_a_sum(const double *x) {
  double total = 0;
  for (int i = 0; i < 2; i++)
    if (x[i] > 100) total += 100;
    else if (x[i] * x[i] > 1e-30) total += sin(x[i]); // BRANCH in_a_sum
  return total;
}

static double ramp(double x) {
  if (x < 1e-14) return 0; // BRANCH ramp
  return x;
}

__attribute__((noinline)) static double square(double x) { return x * x; }
typedef struct { double value, tangent; } Dual;
static Dual wrong_square(double x, double dx) { return (Dual){x * x, 5 * x * dx}; }
void *__enzyme_register_derivative_square[] = {square, wrong_square};

static double also_wrong(double x) { return square(x + 1) + (fabs(x) < 1e-14 ? 0 : x); }

static double skipping(double *y) {
  if (y[0] != 0) y[1] += 3 * y[0];
  return y[1] * y[1];
}

int main(void) {
  double w[2] = {0}, x[2] = {1, 0}, shadow[2] = {0};
  __enzyme_autodiff(turned, w, shadow); // SHORTCUT turned
  __enzyme_fwddiff(wide, 0.0, 1.0); // SHORTCUT wide
  __enzyme_autodiff(in_a_sum, x, shadow); // SHORTCUT in_a_sum
  __enzyme_autodiff(ramp, 0.0); // KINK ramp
  __enzyme_fwddiff(also_wrong, 0.0, 1.0); // WRONG `also_wrong`
  __enzyme_autodiff(wide, 0.5);
  __enzyme_autodiff(skipping, (double[]){0, 2}, shadow);
  puts("ok");
}
