typedef double Real;
#define PRECISION "double"

#include "products.h"
