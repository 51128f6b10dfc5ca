typedef float Real;
#define PRECISION "float"

#include "products.h"
