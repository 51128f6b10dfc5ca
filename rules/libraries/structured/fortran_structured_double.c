typedef double Real;
#define PRECISION "double"
#define LETTER "d"
#define BLAS_HOME "enzyme.library.fortran_blas_double."

#include "../blas/fortran.h"
#include "structured.h"
