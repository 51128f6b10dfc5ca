typedef float Real;
#define PRECISION "float"
#define LETTER "c"
#define BLAS_HOME "enzyme.library.cblas_float."
#define IS_CBLAS

#include "../blas/c.h"
#include "complex.h"
