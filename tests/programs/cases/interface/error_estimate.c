/* Each operation passes on its operands' errors, times its condition numbers, and has at least one ulp itself. */
#include "check.h"

typedef struct { double a, b; } Pair;
double __enzyme_error_estimate(void *, ...);
float __enzyme_error_estimate_float(void *, float, float);
Pair __enzyme_error_estimate_pair(void *, ...);
extern int enzyme_const, enzyme_width, enzyme_primal_return;

#define CHECK_ERROR(got, want) CHECK((got) / (want), 1)

static double ulp(double x) { return nextafter(fabs(x), INFINITY) - fabs(x); }

static double difference(double a, double b) { return a - b; }
static double quotient(double a, double b) { return a / b; }
static double cancelling(double x) { return (exp(x) - 1) / x; }
static float triple(float x) { return 3 * x; }
static double narrowed(double x) { return (float)x; }
static double choice(double a, double b) { return a < b ? a : b; }

static void running_product(const double *x, double *out, int n) {
  *out = x[0];
  for (int i = 1; i < n; i++) *out *= x[i];
}

static double cube(double x) { return pow(x, 3); }
static Pair cube_forward(double x, double dx) { return (Pair){cube(x), -dx}; }
void *__enzyme_register_derivative_cube[] = {cube, cube_forward};

int main(void) {
  CHECK_ERROR(__enzyme_error_estimate(difference, 5.0, 0.0, 3.5, 0.0), ulp(1.5));
  CHECK_ERROR(__enzyme_error_estimate(difference, 5.0, 1e-6, 3.5, 2e-6), (5e-6 + 7e-6) / 1.5);
  CHECK_ERROR(__enzyme_error_estimate(difference, 5.0, 1e-6, enzyme_const, 3.5), 5e-6 / 1.5);
  CHECK(isinf(__enzyme_error_estimate(difference, 5.0, 1e-6, 5.0, 0.0)) != 0, 1);
  CHECK_ERROR(__enzyme_error_estimate(cancelling, 1e-9, 0.0), ulp(1) * exp(1e-9) / (exp(1e-9) - 1));
  CHECK_ERROR(__enzyme_error_estimate_float(triple, 1, 0), 0x1p-22);
  CHECK_ERROR(__enzyme_error_estimate(narrowed, 1.1, 0.0), 0x1p-23);
  CHECK_ERROR(__enzyme_error_estimate(choice, 1.0, 1e-30, 2.0, 1e-3), 1e-30);
  CHECK_ERROR(__enzyme_error_estimate(cube, 2.0, 1e-6), 3e-6);

  Pair lanes = __enzyme_error_estimate_pair(quotient, enzyme_width, 2, 1.0, 1e-6, 0.0, -3.0, 2e-6, 0.0);
  CHECK_ERROR(lanes.a, 3e-6), CHECK_ERROR(lanes.b, ulp(1.0 / 3));
  Pair both = __enzyme_error_estimate_pair(quotient, enzyme_primal_return, 1.0, 1e-6, 4.0, 0.0);
  CHECK(both.a, 0.25), CHECK_ERROR(both.b, 1e-6);

  double x[] = {2, -3, 5}, errors[] = {1e-6, 2e-6, 4e-6}, out, error;
  __enzyme_error_estimate(running_product, x, errors, &out, &error, 3);
  CHECK(out, -30), CHECK_ERROR(error, 7e-6);
  return check_done();
}
