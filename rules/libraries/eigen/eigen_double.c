typedef double Real;
#define PRECISION "double"

#include "eigen.h"
