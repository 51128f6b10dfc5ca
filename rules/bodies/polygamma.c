/* The derivatives of lgamma, which libm lacks. Order 0 is the digamma function. */
#include "body.h"

/* Where digamma is zero, in parts that are exact in every type. */
#define ROOT_HIGH 0x1.762d86356be3fp+0
#define ROOT_MIDDLE 0x1.b86a722197829p-54
#define ROOT_LOW 0x1.e0d62a6be90c7p-109

enum { TERMS = 10 };
static const int numerators[TERMS] = {1, -1, 1, -1, 5, -691, 7, -3617, 43867, -174611};
static const int denominators[TERMS] = {6, 30, 42, 30, 66, 2730, 6, 510, 798, 330};
/* The Bernoulli number of index 2k. */
#define BERNOULLI(k) ((T)numerators[(k) - 1] / denominators[(k) - 1])

/* From FAR on, the terms that the asymptotic series leaves out are below the rounding of T. */
#define T double
#define F(name) name
#define SUFFIX ""
#define FAR 10
#include "polygamma_width.h"

#define T long double
#define F(name) name##l
#define SUFFIX "l"
#define FAR (__LDBL_MANT_DIG__ == 64 ? 14 : 56)
#include "polygamma_width.h"

#ifdef __SIZEOF_FLOAT128__
#define T __float128
#define F(name) name##f128
#define SUFFIX "f128"
#define FAR 56
#include "polygamma_width.h"
#endif
