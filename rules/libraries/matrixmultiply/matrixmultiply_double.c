typedef double Real;
#define PRECISION "double"
#define LETTER "d"

#include "matrixmultiply.h"
