/* For programs that are built once for each float type REAL, whose libm functions end in SUFFIX. */
#define _GNU_SOURCE
#include "check.h"

typedef REAL Real;
#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define F(name) JOIN(name, SUFFIX)

/* Of a comparison with differences that are taken in long double. */
#define TOLERANCE (sizeof(Real) == sizeof(float) ? 1e-4 : 1e-9)

extern int enzyme_const;
void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
