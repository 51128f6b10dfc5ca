// The gradient of the Rosenbrock function, checked against its closed form.
#include <enzyme/enzyme.h>
#include <math.h>
#include <stdio.h>

enum { N = 4 };

static double rosenbrock(const double *x, int n) {
  double sum = 0;
  for (int i = 0; i + 1 < n; i++) sum += 100 * pow(x[i + 1] - x[i] * x[i], 2) + pow(1 - x[i], 2);
  return sum;
}

static double closed_form(const double *x, int n, int i) {
  double partial = 0;
  if (i > 0) partial += 200 * (x[i] - x[i - 1] * x[i - 1]);
  if (i + 1 < n) partial += -400 * x[i] * (x[i + 1] - x[i] * x[i]) - 2 * (1 - x[i]);
  return partial;
}

int main(void) {
  double x[N] = {-1.2, 1.0, 0.5, 2.0}, gradient[N] = {0};
  __enzyme_autodiff((void *)rosenbrock, enzyme_dup, x, gradient, enzyme_const, N);

  int wrong = 0;
  for (int i = 0; i < N; i++) {
    double expected = closed_form(x, N, i);
    printf("df/dx[%d] = %8.2f   closed form %8.2f\n", i, gradient[i], expected);
    wrong += !(fabs(gradient[i] - expected) <= 1e-12 * fabs(expected));
  }
  puts(wrong ? "the gradient is WRONG" : "the gradient is right");
  return wrong;
}
