typedef double Real;
#define PRECISION "double"
#define LETTER "z"
#define BLAS_HOME "enzyme.library.fortran_blas_double."

#include "../blas/fortran.h"
#include "complex.h"
