/* Enzyme's markers and tags for C and C++, and whole Jacobians and Hessian-vector products on arrays. */
#ifndef ENZYME_ENZYME_H
#define ENZYME_ENZYME_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* A tag's name counts, never its value. None is defined anywhere. */
extern int enzyme_const, enzyme_out, enzyme_dup, enzyme_dupnoneed, enzyme_dupv, enzyme_dupnoneedv;
extern int enzyme_primal_return, enzyme_const_return, enzyme_active_return, enzyme_dup_return, enzyme_noret;
extern int enzyme_width, enzyme_interleave, enzyme_runtime_activity, enzyme_strong_zero, enzyme_memory_budget;
extern int enzyme_tape, enzyme_allocated, enzyme_nofree, enzyme_not_overwritten, enzyme_byref;
extern int enzyme_scalar, enzyme_vector, enzyme_buffer;

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void *tape;
  double value;
} EnzymeAugmented;

/* For another result type, declare a marker with a suffix: `Pair __enzyme_autodiff_pair(void *, ...);`. */
double __enzyme_autodiff(void *f, ...);
double __enzyme_fwddiff(void *f, ...);
EnzymeAugmented __enzyme_augmentfwd(void *f, ...);
double __enzyme_reverse(void *f, ...);
double __enzyme_fwdsplit(void *f, ...);
size_t __enzyme_augmentsize(void *f, ...);
double __enzyme_error_estimate(void *f, ...);

double __enzyme_ignore_derivatives(double x);
double __enzyme_call_inactive(void *g, ...);
size_t __enzyme_iter(size_t n, size_t step);
void *__enzyme_virtualreverse(void *g);

/* State what the first `bytes` at `p` hold. */
void __enzyme_double(void *p, size_t bytes);
void __enzyme_float(void *p, size_t bytes);
void __enzyme_integer(void *p, size_t bytes);
void __enzyme_pointer(void *p, size_t bytes);

#ifdef __cplusplus
}
#endif

/* `data` is passed through, and is constant. */
typedef double (*EnzymeScalarFunction)(const double *x, void *data);
typedef void (*EnzymeVectorFunction)(const double *x, double *y, void *data);

#ifdef __cplusplus
extern "C"
#endif
int __enzyme_dense_jacobian(EnzymeVectorFunction f, const double *x, size_t n, double *y, size_t m, double *jacobian, void *data);

/* Fill `y` with f's m outputs at the n inputs `x`, and `jacobian` with m rows of n partials. f runs once for a batch of
 * columns or of rows, with `y` zeroed. Returns 0, or -1 when out of memory. */
static inline int enzyme_jacobian(EnzymeVectorFunction f, const double *x, size_t n, double *y, size_t m,
                                  double *jacobian, void *data) {
  return __enzyme_dense_jacobian(f, x, n, y, m, jacobian, data);
}

/* A marker needs a function that is known at compile time, which a parameter of a differentiated function is not. */
static inline double enzyme_hvp_value(EnzymeScalarFunction f, const double *x, void *data) { return f(x, data); }

static inline void enzyme_hvp_gradient(EnzymeScalarFunction f, const double *x, double *gradient, void *data) {
  __enzyme_autodiff((void *)enzyme_hvp_value, enzyme_const, f, enzyme_dup, x, gradient, enzyme_const, data);
}

/* Fill `gradient` with f's gradient at the n inputs `x`, and `product` with its Hessian times `v`. f runs once. */
static inline void enzyme_hessian_vector_product(EnzymeScalarFunction f, const double *x, const double *v, size_t n,
                                                 double *gradient, double *product, void *data) {
  size_t i;
  for (i = 0; i < n; i++) gradient[i] = product[i] = 0;
  __enzyme_fwddiff((void *)enzyme_hvp_gradient, enzyme_const, f, enzyme_dup, x, v, enzyme_dup, gradient, product,
                   enzyme_const, data);
}

#endif
