/* Declares that a call solves a system, so that derivatives come from the solution and not from the iteration. */
#ifndef ENZYME_SOLVE_H
#define ENZYME_SOLVE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* `solver(x, data)` turns the n numbers at `x` into those for which `residual(x, r, data)` gives an r of zeros, to within
 * `tolerance`. Three more functions may follow, for a linear solver of your own: `factorise`, `apply` and `release`. */
void __enzyme_solve(void *residual, void *solver, double *x, size_t n, const void *data, double tolerance, ...);
void __enzyme_solvef(void *residual, void *solver, float *x, size_t n, const void *data, double tolerance, ...);

/* The same, where `step(x, next, data)` gives x again. */
void __enzyme_fixed_point(void *step, void *solver, double *x, size_t n, const void *data, double tolerance, ...);
void __enzyme_fixed_pointf(void *step, void *solver, float *x, size_t n, const void *data, double tolerance, ...);

#ifdef __cplusplus
}
#endif

#endif
