typedef float Real;
#define PRECISION "float"
#define LETTER "s"
#define BLAS_HOME "enzyme.library.cblas_float."

#include "../blas/c.h"
#include "structured.h"
