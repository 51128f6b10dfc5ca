/* Vector types for the bodies of x86 intrinsics. */
#include "body.h"

#define VECTOR(T, n) __attribute__((ext_vector_type(n))) T
typedef VECTOR(double, 2) D2;
typedef VECTOR(double, 4) D4;
typedef VECTOR(double, 8) D8;
typedef VECTOR(float, 4) F4;
typedef VECTOR(float, 8) F8;
typedef VECTOR(float, 16) F16;
typedef VECTOR(long long, 2) L2;
typedef VECTOR(long long, 4) L4;
typedef VECTOR(long long, 8) L8;
typedef VECTOR(int, 4) I4;
typedef VECTOR(int, 8) I8;
typedef VECTOR(int, 16) I16;

#define LANES(V) ((int)__builtin_vectorelements(V))
#define X86(name) "llvm.x86." name

/* Unrolled, so that every lane has a constant index. */
#define EACH_LANE(count) _Pragma("clang loop unroll(full)") for (int i = 0; i < (count); i++)
