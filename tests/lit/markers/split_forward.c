// Split forward mode refuses what its second half would have to read from the program's memory, or do again.
// RUN: not enzyme-cc -c -fopenmp %s -o %t.o 2>&1 | FileCheck %s
#include <enzyme/enzyme.h>

#define BOTH(f, ...) __enzyme_fwdsplit(f, __VA_ARGS__, __enzyme_augmentfwd(f, __VA_ARGS__).tape)

// CHECK: :[[#@LINE+2]]:{{.*}} error: `__enzyme_fwdsplit` cannot follow a routine of a library
double cblas_ddot(int, const double *, int, const double *, int);
double dot(double *x) { return cblas_ddot(9, x, 1, x, 1); }
double library(double *x, double *dx) { return BOTH(dot, x, dx); }

// CHECK: :[[#@LINE+2]]:{{.*}} error: `__enzyme_fwdsplit` cannot follow an OpenMP region
void squares(double *x) {
#pragma omp parallel for
  for (int i = 0; i < 99; i++) x[i] *= x[i];
}
void team(double *x, double *dx) { BOTH(squares, x, dx); }

// CHECK: :[[#@LINE+1]]:{{.*}} error: `__enzyme_fwdsplit` cannot follow a constant workspace
double through(double *x, double *scratch, int i, int j) { return scratch[i] = *x * *x, scratch[j]; }
double workspace(double *x, double *dx, double *w) { return BOTH(through, x, dx, enzyme_const, w, 0, 0); }

// CHECK: :[[#@LINE+1]]:{{.*}} error: `__enzyme_fwdsplit` has a null tape, so it would have to do this again
void increment(double *x) { *x += 1; }
void untaped(double *x, double *dx) { __enzyme_fwdsplit(increment, x, dx, NULL); }

// CHECK: error: the custom rule `first_tangent` uses argument 1, whose memory may have changed by then
double first(double *x) { return *x * *x; }
double first_augmented(double *x, double *dx) { return first(x); }
double first_tangent(double *x, double *dx) { return 2 * *x * *dx; }
void *__enzyme_register_splitderivative_first[] = {first, first_augmented, first_tangent};
double of_local(double *x) { return first(&(double){3 * *x}); }
double dead_pointer(double *x, double *dx) { return BOTH(of_local, x, dx); }

// CHECK: :[[#@LINE+2]]:{{.*}} error: this tape of `cube` may be for `__enzyme_reverse` or for `__enzyme_fwdsplit`
double cube(double x) { return x * x * x; }
void *record(double x) { return __enzyme_augmentfwd(cube, x).tape; }
double push(double x, void *tape) { return __enzyme_fwdsplit(cube, x, 1.0, tape); }
double pull(double x, void *tape) { return __enzyme_reverse(cube, x, 1.0, tape); }

// CHECK: :[[#@LINE+1]]:{{.*}} error: `__enzyme_error_estimate` cannot be differentiated again
double error(double x) { return __enzyme_error_estimate(cube, x, 0.0); }
double error_slope(double x) { return __enzyme_autodiff(error, x); }

// CHECK: error: cannot estimate the rounding error of a library's routine
double library_error(double *x, double *errors) { return __enzyme_error_estimate(dot, x, errors); }
