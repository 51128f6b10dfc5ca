typedef double Real;
#define PRECISION "double"
#define LETTER "d"

#include "fortran_blas.h"
