typedef float Real;
#define PRECISION "float"
#define LETTER "s"

#include "matrixmultiply.h"
