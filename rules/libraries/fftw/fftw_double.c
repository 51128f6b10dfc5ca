typedef double Real;
#define PRECISION "double"
#define PREFIX "fftw_"

#include "fftw.h"
