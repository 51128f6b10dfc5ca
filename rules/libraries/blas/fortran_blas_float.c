typedef float Real;
#define PRECISION "float"
#define LETTER "s"

#include "fortran_blas.h"
