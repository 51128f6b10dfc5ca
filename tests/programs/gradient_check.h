/* For cases whose function is `double f(const double *x)`: both modes against central differences. */
#include "check.h"

extern int enzyme_dup, enzyme_primal_return;
typedef struct { double value, tangent; } ValueAndTangent;
double __enzyme_autodiff(void *, ...);
ValueAndTangent __enzyme_fwddiff(void *, ...);

#define CHECK_GRADIENT(f, count) CHECK_GRADIENT_BY(f, count, CENTRAL_DIFFERENCE(want, f(x), x[i]))

/* `slope` sets `want` to the derivative by `x[i]`. */
#define CHECK_GRADIENT_BY(f, count, slope)                                                                         \
  do {                                                                                                             \
    double x[count], direction[count], gradient[count] = {0}, along = 0;                                           \
    for (int i = 0; i < count; i++) x[i] = sin(0.3 + 1.7 * i * i), direction[i] = cos(i);                          \
    CHECK(__enzyme_autodiff((void *)f, enzyme_primal_return, enzyme_dup, x, gradient), f(x));                      \
    ValueAndTangent forward = __enzyme_fwddiff((void *)f, enzyme_primal_return, enzyme_dup, x, direction);         \
    for (int i = 0; i < count; i++) {                                                                              \
      double want;                                                                                                 \
      slope;                                                                                                       \
      check_near(gradient[i], want, "gradient of " #f, __LINE__);                                                  \
      along += want * direction[i];                                                                                \
    }                                                                                                              \
    CHECK(forward.value, f(x));                                                                                    \
    check_near(forward.tangent, along, "tangent of " #f, __LINE__);                                                \
  } while (0)
