typedef double Real;
#define PRECISION "double"
#define LETTER "z"
#define BLAS_HOME "enzyme.library.cblas_double."
#define IS_CBLAS

#include "../blas/c.h"
#include "complex.h"
