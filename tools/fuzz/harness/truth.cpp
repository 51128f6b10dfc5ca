// The programs of the file PROGRAMS, on dual numbers.
#include "dual.h"

extern "C" {
using Size = decltype(sizeof 0);
void *malloc(Size), *calloc(Size, Size), *realloc(void *, Size), free(void *), abort();
void *memcpy(void *, const void *, Size), *memmove(void *, const void *, Size), *memset(void *, int, Size);
}

#define TRUTH
namespace truth {
using real = Dual;
#include PROGRAMS
}
