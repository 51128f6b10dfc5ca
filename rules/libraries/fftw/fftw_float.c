typedef float Real;
#define PRECISION "float"
#define PREFIX "fftwf_"

#include "fftw.h"
