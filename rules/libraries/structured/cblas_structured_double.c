typedef double Real;
#define PRECISION "double"
#define LETTER "d"
#define BLAS_HOME "enzyme.library.cblas_double."

#include "../blas/c.h"
#include "structured.h"
