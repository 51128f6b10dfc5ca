#include <math.h>

void cube_root(double *x, const double *p) { *x = cbrt(*p); }
