/* complex.h, and the calls that compilers make for complex products and quotients. */
#include "body.h"

#define CHAIN(T, F) BODY(T, "enzyme_chain" #F, T value, T slope, T x) { return value; }
EACH_WIDTH(CHAIN)

#define T float
#define F(name) name##f
#define SUFFIX "f"
#define MODE "s"
#include "complex_width.h"

#define T double
#define F(name) name
#define SUFFIX ""
#define MODE "d"
#include "complex_width.h"

#define T long double
#define F(name) name##l
#define SUFFIX "l"
#define MODE LONG_DOUBLE_MODE
#include "complex_width.h"
