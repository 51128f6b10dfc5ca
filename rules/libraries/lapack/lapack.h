/* LAPACK. Its derivatives call the Fortran interface of BLAS, and no routine of LAPACK but the primal's `d` form. */
#include "call.h"

#include "orthogonal.h"
#include "solvers.h"
#include "spectra.h"
#include "tridiagonal.h"

#include "fortran.h"
#include "lapacke.h"
