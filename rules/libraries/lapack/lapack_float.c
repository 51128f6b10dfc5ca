typedef float Real;
#define PRECISION "float"
#define LETTER "s"

#include "lapack.h"
