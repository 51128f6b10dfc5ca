// Each marker marked WRONG reaches a planted fault, and the others reach the same function through a right rule.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

double __enzyme_autodiff(void *, ...);
double __enzyme_fwddiff(void *, ...);
float __enzyme_fwddiff_float(void *, float, float);
typedef struct { void *tape; double value; } Augmented;
Augmented __enzyme_augmentfwd(void *, ...);
double __enzyme_reverse(void *, ...);
extern int enzyme_width;

typedef struct { double value, tangent; } Dual;
typedef struct { float value, tangent; } FloatDual;
typedef struct { double dx, dy; } Gradient;

#define FORWARD(name, value, tangent)                                              \
  double name(double x) { return value; }                                          \
  static Dual name##_rule(double x, double dx) { return (Dual){value, tangent}; } \
  void *__enzyme_register_derivative_##name[] = {name, name##_rule};               \
  static double with_##name(double x) { return x + 2 * name(x); }

FORWARD(right, sin(x), cos(x) * dx)
FORWARD(sign, cos(x), sin(x) * dx)
FORWARD(factor, x * x, x * dx)
FORWARD(no_chain, exp(x), exp(x))
FORWARD(slightly, log(x), 1.0001 * dx / x)
FORWARD(not_a_number, sqrt(x), dx / sqrt(-x))
FORWARD(one_branch, x > 1 ? x * x : x, dx)

float single(float x) { return tanhf(x); }
static FloatDual single_rule(float x, float dx) { return (FloatDual){tanhf(x), (1 - tanhf(x)) * dx}; }
void *__enzyme_register_derivative_single[] = {single, single_rule};

#define REVERSE(name, dx, dy)                                                                        \
  double name(double x, double y) { return x / y; }                                                  \
  static Augmented name##_ahead(double x, double y) { return (Augmented){0, x / y}; }                \
  static Gradient name##_back(double x, double y, double s, void *t) { return (Gradient){dx, dy}; } \
  void *__enzyme_register_gradient_##name[] = {name, name##_ahead, name##_back};                     \
  static double with_##name(double x, double y) { return sin(name(x, y)); }

REVERSE(ratio, s / y, -s * x / (y * y))
REVERSE(swapped, -s * x / (y * y), s / y)
REVERSE(no_seed, 1 / y, -x / (y * y))
REVERSE(dropped, s / y, 0)

#define IN_MEMORY(name, back)                                                                    \
  void name(const double *x, double *y) { for (int i = 0; i < 3; i++) y[i] = x[i] * x[i]; }      \
  static void *name##_ahead(const double *x, double *dx, double *y, double *dy) {                \
    return name(x, y), NULL;                                                                     \
  }                                                                                              \
  static void name##_back(const double *x, double *dx, double *y, double *dy, void *tape) {      \
    for (int i = 0; i < 3; i++) back;                                                            \
  }                                                                                              \
  void *__enzyme_register_gradient_##name[] = {name, name##_ahead, name##_back};

IN_MEMORY(squares, (dx[i] += 2 * x[i] * dy[i], dy[i] = 0))
IN_MEMORY(assigns, (dx[i] = 2 * x[i] * dy[i], dy[i] = 0))
IN_MEMORY(keeps_seed, dx[i] += 2 * x[i] * dy[i])
IN_MEMORY(skips_last, (dx[i] += (i < 2) * 2 * x[i] * dy[i], dy[i] = 0))

double softplus(double x) { return log1p(exp(x)); }
void *__enzyme_function_like_softplus[] = {softplus, "log1p"};
static double with_softplus(double x) { return softplus(x); }

typedef struct { int count; double *values; } Series;
static double total(const Series *series) {
  double sum = 0;
  for (int i = 0; i < series->count; i++) sum += i == 700 ? dropped(1, series->values[i]) : series->values[i];
  return sum;
}

int main(void) {
  double x[3] = {0.5, -1.5, 2}, dx[3] = {0}, y[3] = {0}, dy[3] = {0};
  __enzyme_fwddiff(with_right, 0.7, 1.0);
  __enzyme_autodiff(with_right, 0.7);
  __enzyme_fwddiff(with_sign, 0.7, 1.0); // WRONG argument 1
  __enzyme_autodiff(with_factor, 0.7); // WRONG argument 1
  __enzyme_fwddiff(with_no_chain, 0.7, 1.0); // WRONG argument 1
  __enzyme_fwddiff(with_slightly, 0.7, 1.0); // WRONG argument 1
  __enzyme_fwddiff(with_not_a_number, 0.7, 1.0); // WRONG argument 1
  for (int i = 0; i < 4; i++) __enzyme_fwddiff(with_one_branch, 0.4 * i, 1.0); // WRONG argument 1
  __enzyme_fwddiff_float(single, 0.7f, 1); // WRONG argument 1
  __enzyme_autodiff(with_ratio, 0.7, 1.9);
  __enzyme_autodiff(with_swapped, 0.7, 1.9); // WRONG argument 1
  __enzyme_autodiff(with_no_seed, 0.7, 1.9); // WRONG argument 1
  __enzyme_autodiff(with_dropped, 0.7, 1.9); // WRONG argument 2
  Augmented half = __enzyme_augmentfwd(with_dropped, 0.7, 1.9); // WRONG argument 2
  __enzyme_reverse(with_dropped, 0.7, 1.9, 1.0, half.tape);
  __enzyme_autodiff(squares, x, dx, y, dy);
  __enzyme_autodiff(assigns, x, dx, y, dy); // WRONG argument 1
  __enzyme_autodiff(keeps_seed, x, dx, y, dy); // WRONG argument 2
  __enzyme_autodiff(skips_last, x, dx, y, dy); // WRONG argument 1
  __enzyme_autodiff(with_softplus, 0.7); // WRONG argument 1
  Series series = {1000, malloc(1000 * sizeof(double))}, shadow = {0, calloc(1000, sizeof(double))};
  for (int i = 0; i < 1000; i++) series.values[i] = 1 + i % 7;
  __enzyme_autodiff(total, &series, &shadow); // WRONG argument 1
  puts("ok");
}
