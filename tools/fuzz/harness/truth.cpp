// The programs of the file PROGRAMS, on dual numbers.
#include "dual.h"

#ifdef CONTAINERS
#include "library.h"
#else
// Reading the system's headers would take longer than all the rest.
extern "C" {
using Size = decltype(sizeof 0);
void *malloc(Size), *calloc(Size, Size), *realloc(void *, Size), free(void *), abort();
void *memcpy(void *, const void *, Size), *memmove(void *, const void *, Size), *memset(void *, int, Size);
}
#endif

#define TRUTH
namespace truth {
using real = Dual;

// What has the type `number` is computed by the very expressions of the tested code, under the same flags.
static number plain_value(Dual x) { return x.value; }
#ifdef SINGLE
#define LIBM(name) static number name(number x) { return __builtin_##name##f(x); }
#else
#define LIBM(name) static number name(number x) { return __builtin_##name(x); }
#endif
LIBM(sin) LIBM(cos) LIBM(floor) LIBM(ceil) LIBM(rint) LIBM(trunc) LIBM(fabs)

#include PROGRAMS
}
