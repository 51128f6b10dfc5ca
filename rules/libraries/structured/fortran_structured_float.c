typedef float Real;
#define PRECISION "float"
#define LETTER "s"
#define BLAS_HOME "enzyme.library.fortran_blas_float."

#include "../blas/fortran.h"
#include "structured.h"
