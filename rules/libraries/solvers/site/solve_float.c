typedef float Real;
#define MANGLED "f32"
#define DIVIDE divide_float
#include "solve.h"
