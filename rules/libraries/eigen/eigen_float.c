typedef float Real;
#define PRECISION "float"

#include "eigen.h"
