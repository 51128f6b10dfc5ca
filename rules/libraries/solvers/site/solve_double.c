typedef double Real;
#define MANGLED "f64"
#define DIVIDE divide_double
#include "solve.h"
