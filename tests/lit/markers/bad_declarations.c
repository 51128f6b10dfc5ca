// A declaration that cannot be honoured is refused by name, and so is a rule that would give a wrong derivative.
// RUN: not enzyme-cc -c %s -o %t.o -DKINDS 2>&1 | FileCheck %s --check-prefix=KINDS
// RUN: not enzyme-cc -c %s -o %t.o -DLIKE 2>&1 | FileCheck %s --check-prefix=LIKE
// RUN: not enzyme-cc -c %s -o %t.o 2>&1 | FileCheck %s
#include <enzyme/enzyme.h>

typedef struct { double value, tangent; } Dual;
double same(double x) { return x; }

#ifdef KINDS
// KINDS: error: cannot use `__enzyme_register_splitderivative_same`: it must have 3 elements
void *__enzyme_register_splitderivative_same[] = {same, same};
// KINDS: error: cannot use `__enzyme_register_gradient_byref`: `byref_ret` is not
void *__enzyme_register_gradient_byref[] = {same, same, same, "byref_ret"};
// KINDS: error: cannot use `__enzyme_register_derivative_data`: `data` is not a function
double data;
void *__enzyme_register_derivative_data[] = {same, &data};
// KINDS: error: cannot use `enzyme_shadow`: the shadow of `wide` must be another variable
float narrow;
__attribute__((enzyme_shadow(narrow))) double wide;
#elif defined(LIKE)
// LIKE: error: `same` is declared to be like `log1pp`, which has no rule
void *__enzyme_function_like_same[] = {same, "log1pp"};
#endif

// CHECK: error: the custom rule `same_reverse` has the wrong signature
// CHECK: help: it must take `(double, double)`
void same_reverse(int n) {}
void *__enzyme_register_gradient_same[] = {same, same, same_reverse};
double wrong_signature(double x) { return __enzyme_autodiff(same, x); }

// CHECK: error: a batch runs the custom rule of `square` once a lane, but it may update memory in place
void square(double *y) { *y *= *y; }
void square_forward(double *y, double *dy) { *dy *= 2 * *y, *y *= *y; }
void *__enzyme_register_derivative_square[] = {square, square_forward};
void batch(double *y, double *a, double *b) { __enzyme_fwddiff(square, enzyme_width, 2, y, a, b); }

// CHECK: error: {{.*}}`external`: {{.*}}its forward rule is not linear
double external(double);
Dual external_forward(double x, double dx) { return (Dual){external(x), dx * dx}; }
void *__enzyme_register_derivative_external[] = {external, external_forward};
double not_linear(double x) { return __enzyme_autodiff(external, x); }

// CHECK: error: the custom rule of `product` gets a struct with a pointer that has no shadow
typedef struct { double *a, *b; } Factors;
double product(Factors *f) { return *f->a * *f->b; }
Dual product_forward(Factors *f, Factors *d) { return (Dual){product(f), *d->a * *f->b + *f->a * *d->b}; }
void *__enzyme_register_derivative_product[] = {product, product_forward};
double scaled(double x, double *k) { return product(&(Factors){&x, k}); }
double constant_inside(double x, double *k) { return __enzyme_fwddiff(scaled, x, 1.0, enzyme_const, k); }

// CHECK: error: the custom rule `logged_forward` does not return the value of `logged`, which is needed
double total;
double logged(double x) { return total += x; }
void logged_forward(double x) { total += x; }
double logged_reverse(double x, double seed) { return seed; }
void *__enzyme_register_gradient_logged[] = {logged, logged_forward, logged_reverse};
double times_logged(double x) { return x * logged(x); }
double no_value(double x) { return __enzyme_autodiff(times_logged, x); }

// CHECK: error: `d_gain` is too small to be the shadow of `gain` in 2 lanes
double d_gain, gain __attribute__((enzyme_shadow(d_gain)));
double amplified(double x) { return gain * x; }
void two_lanes(double x) { __enzyme_fwddiff(amplified, enzyme_width, 2, x, 1.0, 0.0); }
